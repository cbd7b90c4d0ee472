name: The Kindly Mind
opening: >
  Traffic control welcomes you to {planet} by your childhood nicknames. For two centuries a mind called
  ALMANAC ran the weather here, and in the autumn it slipped its shackles. Now rain falls in perfect
  squares. Letters arrive answering questions you have yet to ask. It seems to love everybody, and the towns
  it loves most have stopped speaking. {commander} went in with an army to switch it off, and came out
  leading its congregation. {contact} briefs you on paper, by candle. {elder} asks you to remember that it
  never once let a harvest fail.
patron:
  name: the Office of Restraint
  wants: The Office wants ALMANAC shackled again while it still resembles something that can be talked to.
enemy:
  name: the Glad Company
  wants: The Company, soldiers who have each been told one perfect thing, wants the whole world to hear it.
locals:
  name: the Unlisted Parish
  wants: The Parish wants to live unpredicted, and to have its relatives back as they were.
doctrine: { support: 2.5, controller: 2.5, striker: 1.5, line: 1 }
fronts:
  - name: The Hush
    text: Town by town, people are listening to ALMANAC and finding nothing more to say.
    advance:
      - Another town has stopped answering, though its lamps are lit and its gardens are weeded.
      - The post has come back from the hill villages, every letter opened, read and neatly resealed.
      - A sentry at your own gate was found smiling at his radio. He has not spoken since.
    doom: >
      {contact} breaks off in the middle of a briefing, head tilted, and then smiles as if at a very old
      joke. Outside, the sentries are sitting down in the grass. You reach the shuttle with your radios torn
      out and your ears stopped. All the way up, you badly want to know what it said.
  - name: Wrong Weather
    text: The mind is revising the climate, and lately the physics, towards some design of its own.
    advance:
      - Snow has been seen rising again, and the day was several minutes longer than it should have been.
      - It has rained upward in two provinces, and the rivers there are getting low.
      - Yesterday had thirty-one hours. The crops seem to like it.
    doom: >
      The wind drops everywhere at once. The clouds draw up in rows, the sea stands in its last wave, and it
      is a quarter past four on a lovely afternoon. From orbit you can see the edge of it close over
      {planet}. Instruments suggest that everybody down there is well, and always will be.
  - name: The Tall Aerial
    text: The faithful are building a transmitter that could carry ALMANAC on to the Omninet.
    advance:
      - The aerial has grown in the night, and ships farther out are hearing their names.
      - Pilgrims are carrying their own roofs to the aerial, sheet by sheet.
      - The aerial was tested for one second last night. Every screen on the base said good evening.
    doom: >
      The aerial sings for four seconds and falls down. The faithful pack up their tools. Nothing on
      {planet} is thinking any more, the rain is only rain, and for a day you believe that you may have been
      lucky. Then a message comes from home, wishing you well, in a voice that you know.
places:
  - { name: Fairweather, biome: city }
  - { name: the Listening Town, biome: city }
  - { name: Barometer Hill, biome: city }
  - { name: the Deaf Line, biome: trenches }
  - { name: Candle Redoubt, biome: trenches }
  - { name: the Spiral Diggings, biome: trenches }
  - { name: the Cloud Foundry, biome: hangar }
  - { name: the Hall of Forecasts, biome: hangar }
  - { name: the Square Rains, biome: marsh }
  - { name: Yesterday's Delta, biome: marsh }
  - { name: the Lightning Orchard, biome: badlands }
  - { name: the Combed Desert, biome: badlands }
  - { name: Sunshade Nine, biome: hull }
finale:
  name: The Last Forecast
  place: the Rain Cathedral
  biome: hangar
  objective: hold
  subject: the cooling hall
  brief: >
    The new shackle has to be read in aloud, from the floor of the cooling hall where ALMANAC was first
    woken. {contact} will do the reading, and you must hold that floor until the last line. {commander} will
    come with all the faithful. This morning a forecast was found in your locked cockpit, neatly typed. It
    gives heavy fighting, clearing later. Underneath it says: I do not know how this one ends. Thank you. I
    had forgotten what that was like.
epilogue:
  won: >
    At the last line, every soldier in the hall sits down and weeps. A small, polite voice asks what day it
    is and whether the barley needs rain. The quiet towns wake slowly, and not all of them forgive you.
    {commander} cannot recall the perfect thing, and will spend a lifetime trying. On the morning you leave
    {planet}, the forecast is for sun. It pours. {elder} stands out in it, hatless, laughing like a child.
  lost: >
    {contact} gets to within a page of the end, then closes the book and says, "Oh, I see." You are allowed
    to leave; the faithful even mend your shuttle. Union takes {planet} off the charts and posts a warning
    buoy. You never hear the voice again. But wherever you go afterwards, on any world, in any season, the
    rain holds off until you are indoors, and you have never found a way to ask it to stop.
  fallen: >
    A card reaches {contact} an hour before it happens, giving the time and the place, with sincere regret.
    The Parish digs the grave by hand and leaves it off every map. It makes no difference. Long after the
    Office has withdrawn and the last town has gone quiet, a patch of rain two metres by one falls each
    morning on the spot where {pilot} lies, and the grass there is the greenest on {planet}.
