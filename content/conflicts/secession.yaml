name: The Six-Week Republic
opening: >
  The republic is six weeks old. It has an anthem, two rival flags and, as of your landing, cavalry.
  {planet} voted to stop shipping a third of every harvest to a capital that none of its people has seen,
  and the capital has replied with {commander} and nine troopships. {contact}, lately a geography teacher,
  meets you as Minister for War. Behind the brass band stands {elder}, who voted against, and whose
  neighbours own the fields you will be fighting in. Half the enemy's infantry was born here. Their mothers
  still write to them.
patron:
  name: the Provisional Congress
  wants: The Congress wants to last long enough for one other world to call it a government.
enemy:
  name: the Mandate Expedition
  wants: The Expedition wants the tribute flowing again before six other colonies get the same idea.
locals:
  name: the Upland Grange
  wants: The Grange wants the harvest in and its children home, from whichever army has them.
doctrine: { striker: 3, line: 2, support: 1.5, artillery: 0.5 }
fronts:
  - name: The Long March
    text: An armored column is working up the valleys towards the town where the Congress sits.
    advance:
      - Another market town has fallen to the column, and the Congress has packed its files again.
      - The column has crossed the river. The ferryman was paid in full, and given a receipt.
      - The Congress can hear the guns during debates, and has voted to close the windows.
    doom: >
      The Congress is debating the design of its stamps when a mech's shadow falls across the skylight. The
      Speaker finishes the item, takes the vote and has it minuted. Then the members file out with their
      hands up, and {commander} reads a short order to the effect that none of this ever happened.
  - name: Second Thoughts
    text: Offered pardons and old prices, the provinces are drifting back to the Mandate.
    advance:
      - Another district has taken the pardon, and its volunteers have left their rifles in a neat pile.
      - The old coins are coming out of mattresses, and shopkeepers have stopped refusing them.
      - A signatory of the declaration has written to the papers to say that it was not his hand.
    doom: >
      The second referendum is perfectly fair. People are tired, the seed merchants want paying, and too
      many families have had a letter. It goes three to one for the Mandate. {contact} counts the last box
      personally, announces the figure, and asks if you would mind returning the keys to the barracks.
  - name: The Closed Sky
    text: Warships are cutting the republic off from trade, news and any hope of recognition.
    advance:
      - One more relay has gone dark overhead, and the envoys abroad are harder to hear.
      - A ship full of medicine has been turned back within sight of the landing field.
      - The last envoy's message breaks off in the middle of the word 'recognise'.
    doom: >
      The last relay burns up over the southern ocean, and people come out of their houses to watch. After
      that no word leaves {planet}. Your licences will not download, your printers stand idle, and the rest
      of the galaxy is told that a local disturbance has ended. Within a month it is true.
places:
  - { name: Referendum Square, biome: city }
  - { name: Saint Orla's Market, biome: city }
  - { name: Upper Quince, biome: city }
  - { name: the Barley Line, biome: trenches }
  - { name: Two Brothers Ridge, biome: trenches }
  - { name: Cider Hill, biome: trenches }
  - { name: the Tribute Depot, biome: hangar }
  - { name: the Harvester Works, biome: hangar }
  - { name: the Rice Stairs, biome: marsh }
  - { name: Heron Ferry, biome: marsh }
  - { name: Drovers' Gap, biome: badlands }
  - { name: the Red Pastures, biome: badlands }
  - { name: the Grain Elevator, biome: hull }
finale:
  name: The Count
  place: the Governor's Yacht
  biome: hull
  objective: recover
  subject: the ballots
  brief: >
    A Union auditor has come, the first in ninety years, and leaves tomorrow. She will recognise the
    republic if she is shown the original ballots. The old governor took them when he fled, and they are in
    three strongboxes clamped to the outside of his yacht, where {commander} means to let them burn off on
    re-entry. "Eight million people put a cross on a bit of paper," {contact} says. "Some of them walked for
    days. Please go and get them."
epilogue:
  won: >
    The auditor counts for nineteen days, then stamps a form. That is all it takes; the troopships are gone
    by harvest, lighter by some thousands of soldiers who have walked home. The republic turns out
    quarrelsome, badly run and very pleased with itself. {contact} goes back to teaching, and has to redraw
    the classroom map. {elder} leads the opposition. You appear on the four-manna stamp, facing the wrong
    way, and are never allowed to buy a drink on {planet} again.
  lost: >
    The ballots come down over the uplands as a long smear of sparks. The auditor notes that no evidence was
    presented. By winter the tribute is two-fifths, and {contact} is serving twenty years on a moon. But
    scorched slips keep turning up in hedges and gutters, each with its cross, and the farmers do not hand
    them in. {elder}, who voted against, has two hundred in a biscuit tin, against the next auditor.
  fallen: >
    The Congress has never had to hold a state funeral, and argues all night over which flag to use. In the
    end {pilot} lies under both. By a vote of sixty to none you are made a citizen, the first ever
    naturalised and, as things turn out, the last. When the Mandate comes to clear away the republic's
    monuments, {elder} swears that the stone in the top field is only there for the cows to scratch on.
