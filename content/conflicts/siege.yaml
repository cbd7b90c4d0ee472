name: The Long Siege
opening: >
  You come down on {planet} in the last hull to run the blockade, packed between sacks of flour. The crowd
  at the dock cheers the flour. For four hundred days {enemy} has ringed the capital, and {commander} shells
  it so punctually that the schools set their lessons by the guns. {contact} signs for you on behalf of
  {patron}. {elder}, who runs the bread queues, looks your machines up and down and asks whether they eat.
  Relief has been promised for spring. It was promised for last spring too.
patron:
  name: the Harbour Regency
  wants: The Regency wants to keep the capital alive until its nine-year-old heir is old enough to rule it.
enemy:
  name: the Claimant's Host
  wants: The Host wants the heir's uncle on the throne, and three years of back pay out of the city's vaults.
locals:
  name: the Ward Assembly
  wants: The Assembly wants bread and a quiet night, and has stopped caring who wears the crown.
doctrine: { artillery: 3, line: 2, defender: 1.5, striker: 0.5 }
fronts:
  - name: Hunger
    text: The granaries are emptying, and the Host is closing the last ways in.
    advance:
      - The bread ration is cut again, and the queues now form before midnight.
      - The zoo has closed. Nobody asks why the butchers have opened.
      - A woman sits down in the bread queue to rest. The queue moves round her until evening.
    doom: >
      The last bakery puts up its shutters on a market day. There is no riot. People simply walk to the
      gates, thousands of them, slowly, holding each other up, and the sentries help to lift the bar.
      {commander} has field kitchens waiting outside. You can smell the onions from your cockpit.
  - name: The Great Guns
    text: Siege batteries are creeping into range of the shield that covers the old city.
    advance:
      - The batteries move up in the night, and another street learns to sleep in its cellars.
      - The shield flickers at every salvo now, and the birds have left the old city.
      - A shell comes through the shield and lands, unexploded, in the heir's schoolroom.
    doom: >
      The shield takes the first nine salvoes, ringing like a wet glass. The tenth comes through. By noon
      the old city is a brown cloud with a few spires in it, and {contact} is on every channel, in clear,
      asking who on the other side has the authority to accept a surrender.
  - name: The Peace Party
    text: Great families inside the walls are bargaining to sell the city and keep their houses.
    advance:
      - Another councillor is seen with fresh fruit, and will not say where it came from.
      - Three great houses have had their gates repainted, in a colour that would suit either side.
      - The guard on the east postern has been changed for men in private livery.
    doom: >
      You wake to silence and an unfamiliar flag. The terms were signed over dinner: the great houses keep
      their estates, the child goes to a monastery, and the foreign cavalry is to be handed over. {elder}
      gets you out through the drains with an hour to spare.
places:
  - { name: Tamarind Locks, biome: city }
  - { name: the Ninth Terrace, biome: city }
  - { name: Chandlers' Rise, biome: city }
  - { name: the Orangery Quarter, biome: city }
  - { name: the Racecourse Line, biome: trenches }
  - { name: Cemetery Salient, biome: trenches }
  - { name: the Allotments, biome: trenches }
  - { name: the Royal Tram Sheds, biome: hangar }
  - { name: the Empty Granary, biome: hangar }
  - { name: Eelwife Flats, biome: marsh }
  - { name: the Drowned Suburb, biome: marsh }
  - { name: the Brickfields, biome: badlands }
  - { name: the Customs Ring, biome: hull }
finale:
  name: The Relief
  place: the Water Gate
  biome: city
  objective: hold
  subject: the quay
  brief: >
    The relief fleet is real. It is in orbit now, and it can land in just one place: the quay behind the
    Water Gate, where the shield still reaches. {commander} has seen it too, and is sending everything that
    can walk. "The militia has six rounds each," says {contact}. "I have told them to go home, and they have
    not." Stand on the quay and keep the landing lights burning until the first ship is down.
epilogue:
  won: >
    The first ship opens its doors on forty tonnes of rice, and {enemy} is burning its tents by dusk. For
    weeks the children of the capital wake at the hour of the shelling and lie listening to nothing. The
    heir gives you a medal, standing on a box to do it. {elder} gives you a ration card, the last one
    printed, with all its coupons still attached. That is the one you keep.
  lost: >
    The landing lights go out. The fleet circles {planet} twice, sends its regrets and turns for the blink
    gate. The city opens its doors four days later, and the Claimant is crowned in a hall with no roof. You
    leave in a refuse barge, under another name. Years afterwards you still meet people from the capital in
    far ports, and know them at once by the way they put half their bread in a pocket.
  fallen: >
    There is no wood left in the capital for coffins, so {elder} has a door taken off the Assembly hall.
    They bury {pilot} in the botanical gardens, between the rows of winter cabbage, in the quiet quarter of
    an hour when the enemy's gunners have lunch. No more cavalry comes. The siege goes on to its end without
    you, and those who outlive it still call that corner of the gardens by your callsign.
