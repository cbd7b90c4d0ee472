title: Biscuit is missing
slot: base
weight: 3
when:
  flags: [biscuit-kept]
text: >
  Biscuit has been slipping out at night and coming back with its lid shut and mud in its knees. Tonight you
  follow. It trots through a gap in the perimeter, down two miles of culvert, and kneels beside a hatch.
  Three thin men in the rags of enemy gunners climb out and unload your missing rations. One of them touches
  up its eyelashes with a little brush. Then he sees you, and stands in front of it.
options:
  - id: desert
    label: Offer them a hot meal and no questions.
    check:
      field: persuasion
      speciality: professional
      approach: empathy
      items: [extra-rations]
      hard: true
    success:
      text: >
        They have been hiding from both armies since the day you took their mule. They come in behind it,
        holding on to the straps, and turn out to know a great deal about guns.
      bond:
        id: biscuits-crew
        name: Biscuit's old crew
        fields: [weapons, demolition]
    failure:
      text: >
        They hear "prison camp", and bolt for their own lines. To be taken back they will need something to
        offer, and they know about the gap in your perimeter.
      edges: [ambushed]
      because: Three deserters bought their pardon with what they knew about you.
    critical:
      text: >
        Over the second helping the layer draws you their old battery's breech, and marks the pin that
        should never be allowed to get wet.
      bond:
        id: biscuits-crew
        name: Biscuit's old crew
        fields: [weapons, demolition]
      edges: [sabotaged]
      because: Biscuit's old crew told you how to spoil this gun.
  - id: culvert
    label: Have them show you where the culvert goes.
    check:
      field: survival
      speciality: urban
      approach: caution
      items: [survival-kit, personal-drone]
      hard: true
      dangerous: true
    success:
      text: >
        It goes everywhere. They have had weeks to learn it, and by morning you know how to cross the
        district without once being seen.
      expertise: { name: Drains and culverts, field: survival, speciality: urban }
      edges: [forward]
      because: You came most of the way by drain.
    failure:
      text: >
        They lead you to a junction and put out the lamp. Biscuit finds you thirty hours later and offers
        you a shell.
      edges: [rushed]
      because: The squad lost thirty hours while you were down a drain.
  - id: arrest
    label: Take them in.
    success:
      text: >
        They go quietly, and answer everything that they are asked. Biscuit follows them as far as the
        stockade, and stands outside it for two days with its lid open.
      edges: [marked]
      because: Three captured gunners described these machines.
      remember:
        flag: biscuits-crew-jailed
        text: You followed Biscuit to its old crew, and put them in the stockade.
  - id: unseen
    label: Go home, and start drawing three extra rations.
    success:
      text: >
        You never speak of it. The squad goes a little short. Now and then Biscuit comes back with a
        pencilled note in it, saying which road to stay off.
      edges: [time]
      because: An unsigned note told you which road would be clear.
      remember:
        flag: biscuits-crew-fed
        text: You let Biscuit go on feeding its old crew.
improvised:
  hard: true
  success:
    text: >
      The man lowers his brush. An understanding is reached, and Biscuit walks back and forth between you,
      unable to believe its luck.
    edges: [forward]
    because: Biscuit's old crew showed you a way through.
  failure:
    text: >
      One of them panics and fires a flare. Both armies shell the culvert, which was also the water supply
      for half the district.
    goodwill: -1
