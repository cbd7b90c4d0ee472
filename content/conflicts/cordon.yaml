name: The Yellow Line
opening: >
  They spray your mechs with lime before they let you off the pad. Glass fever has been loose on {planet}
  since the rains: it clouds the eyes, then stiffens the lungs, and takes about a month. Two million people
  are inside the cordon. {Enemy} was sent to keep them there, and {commander}, who has seen a world die of
  it, has begun burning districts to be sure. {contact} believes a cure is close. {elder} greets you through
  a window, one palm flat on the pane, and asks you to walk softly past the wards.
patron:
  name: the Lazaret Mission
  wants: The Mission wants enough time, power and living patients to finish its serum.
enemy:
  name: the Sanitary Command
  wants: The Command wants the fever to end on this world, even if everybody who might carry it ends too.
locals:
  name: the Fellowship of the Shut-In
  wants: The Fellowship wants its sick nursed, its dead named and its healthy children let out.
doctrine: { controller: 3, line: 2, artillery: 1.5 }
fronts:
  - name: The Fever
    text: With clinics raided and supplies stopped, the sickness is outrunning the doctors.
    advance:
      - More doors are chalked this morning, and another school has been filled with cots.
      - The doctors have started teaching the patients to nurse each other.
      - The chalk has run out. People are marking their own doors, with soot.
    doom: >
      The morning bulletin is late, then short, then read by a porter. You find {contact} at the laboratory
      bench, labelling samples by touch. There are too few left standing to carry water to the rest. You do
      it yourselves, street by street in sealed machines, until there is no more call for it.
  - name: The Burn Line
    text: Flame crews are drawing the cordon inward, one district at a time.
    advance:
      - The yellow flags have been moved in again, and ash is falling on the washing.
      - A district was given an hour to leave. The notice was posted on the outside of the wire.
      - You can read by the burn line at night now, from the hangar roof.
    doom: >
      The last ring of flags goes up around the hospital itself. {commander} reads the order aloud, all of
      it, and does not hurry or leave it to a junior. Afterwards the ground is ploughed with lime. The
      report states that the outbreak on {planet} was contained, and every word of it is accurate.
  - name: The Breakout
    text: Terrified people are paying smugglers for a way off the world, and some are infected.
    advance:
      - Another boat has tried the cordon by night, and the price of a berth has doubled.
      - A freighter has been found in high orbit with sixty people in its water tank, and no captain.
      - Clean-blood certificates are on sale in the market, by the dozen.
    doom: >
      One shuttle gets through, with nineteen aboard and a child who keeps rubbing her eyes. It is stopped
      an hour short of the blink gate. That is near enough: every world on the route withdraws its
      objections, the doctors are ordered out at gunpoint, and the fleet moves into a lower orbit.
places:
  - { name: the Chalked Quarter, biome: city }
  - { name: Camphor Street, biome: city }
  - { name: Little Mercy, biome: city }
  - { name: the Inner Cordon, biome: trenches }
  - { name: Checkpoint Sorrel, biome: trenches }
  - { name: the Lime Pits, biome: trenches }
  - { name: the Cold Store, biome: hangar }
  - { name: the Municipal Laundry, biome: hangar }
  - { name: Lantern Fen, biome: marsh }
  - { name: First Case Landing, biome: marsh }
  - { name: the Reed Hospital, biome: marsh }
  - { name: the Burnt Parishes, biome: badlands }
  - { name: the Quarantine Hulk, biome: hull }
finale:
  name: The Last Dose
  place: the Cautery Platform
  biome: hull
  objective: destroy
  subject: the focusing engine
  brief: >
    The serum works. Thirty patients sat up this morning and complained about the food. But proof takes ten
    days, and {commander} has been lied to by hopeful doctors before. At dawn the orbital mirror will open
    and pass over the cordon, a mile at a time. "I sent the results. I sent my own blood," {contact} says.
    "I have nothing else to send but you." Go out across the platform and break the mirror's focusing
    engine.
epilogue:
  won: >
    The mirror drifts apart, and for a week {planet} has a ring. On the tenth day {commander} reads the
    results twice, lays down a sidearm and asks to be shown how to give an injection. The flags come down by
    midsummer. Many who live will never see clearly again, so when your quarantine ends {elder} brings them
    to the pad, and they go over your mechs with their hands, to know what you looked like.
  lost: >
    Dawn comes twice. From orbit it is a small, clean point of light, moving back and forth like a pen.
    {contact} had a seat on the last shuttle and gave it to a cold box holding forty doses and the method.
    Six years later glass fever breaks out on another world and is over in a fortnight. The serum is named
    after {planet}. Most people who are given it suppose that was the inventor.
  fallen: >
    Nothing that has been inside the cordon may leave it, so {pilot} stays. The burning is done with that
    day's fever dead, in order of arrival, between a tram driver and a pair of sisters. {elder} enters the
    name in the Fellowship's book, and hesitates at the column for cause, having written the same word
    eighty thousand times. In the end it says "came to help". The wards listen for heavy footsteps for some
    weeks afterwards.
