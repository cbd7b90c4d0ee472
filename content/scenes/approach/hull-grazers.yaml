title: Grazers
slot: approach
weight: 2
when:
  biomes: [hull]
text: >
  Over the curve of the radiator fins comes a herd of something. They are flat, silver and as wide as dinner
  tables, and they move by rippling. Each leaves a clean stripe where it has eaten the frost off the plating.
  No survey of {planet} mentions them. The nearest has noticed that you are warm, and is climbing your shin,
  with a faint ticking that you hear through the metal.
options:
  - id: study
    label: Learn what they follow, and lead them.
    check: { field: xenobiology, approach: patience, hard: true, items: [personal-drone] }
    success:
      text: >
        They steer by heat. You pulse a vent, and two hundred of them wheel like one animal. You send them on
        towards the warmest gun barrel on the station.
      edges: [sabotaged]
      because: Their best gun is wrapped in something silver, and asleep.
    failure:
      text: >
        You hit on the signal for spawning. It takes a long time to scrape them off, and they take the paint
        and some cable with them.
      damage: 3
    critical:
      text: >
        Within ten minutes you have six words of their language, all about temperature. The herd goes where
        you ask, and settles on everything that the enemy owns.
      edges: [sabotaged, surprise]
      because: A herd of grazers has settled on their guns and sensors.
      asset: { id: grazer-notes, name: Field notes on hull grazers, fields: [xenobiology, biology] }
  - id: cloak
    label: Run cold and walk in the middle of the herd.
    check: { mech: engineering, difficulty: 1 }
    success:
      text: >
        You bank the reactor until your breath freezes on the screens. The sentries have seen the herd every
        day for months, and do not look twice.
      edges: [forward, surprise]
      because: You arrived in the middle of a herd of grazers.
    failure:
      text: >
        Your reactor coughs back to life at the worst moment. The herd stampedes, carrying the squad off in
        several directions.
      edges: [scattered]
      because: A stampede of grazers split you up.
  - id: sell
    label: Bag a small one. It must be worth a fortune.
    needs: { trait: greedy }
    success:
      text: >
        It folds into the locker like a napkin. The rest of the herd stops, turns, and begins drumming on the
        hull, all together, and does not leave off.
      alarm: 2
      asset: { id: live-grazer, name: A live hull grazer, fields: [xenobiology, persuasion] }
  - id: watch
    label: Stand still and let them pass.
    success:
      text: >
        The sun comes round the rim while they are crossing, and every one of them tilts to meet it. For a
        quarter of an hour there is no talk on any channel.
      restore: true
      edges: [rushed]
      because: You stopped to watch the grazers go by.
improvised:
  hard: true
  success:
    text: >
      The one on your shin lets go, and the herd flows on ahead of you, filling the enemy's scopes with
      silver.
    edges: [surprise]
    because: Their sensors are full of grazers.
  failure:
    text: The one on your shin finds the seam behind the knee, where it is warmest, and calls its friends.
    damage: 3
