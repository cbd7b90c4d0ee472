title: The water carrier
slot: approach
when:
  flags: [chose-the-major]
text: >
  The porter who meets you with the coolant has two cans on a yoke, and you have seen the cans before. They
  were given back to her at {there}, when the cradle went to the major. She has her husband's round now. She
  fills each mech without spilling a drop, and comes to yours last. "They tell me that he talked, your major,"
  she says. "They say it saved a lot of people. I'd like to know how many. I'd like a number."
options:
  - id: count
    label: Go through the reports and get her the number.
    check: { field: information-systems, approach: patience, hard: true }
    success:
      text: >
        Two hundred and six, as near as can be told. She repeats it. "He'd have said that was fair," she says.
        "I don't." But she tells you which path the porters use.
      edges: [forward]
      because: The porter's widow showed you the porters' path.
    failure:
      text: >
        Honestly counted, it is four, and they might have lived anyway. She picks up her yoke. The other
        porters do not come that day.
      goodwill: -1
      repairs: -1
    critical:
      text: >
        You can give her names. One is her sister's boy, in the militia. She sits down on a can, and later
        sends for him to walk beside you.
      goodwill: 1
      edges: [ally]
      because: A militiaman who owes his life to the major has come with you.
  - id: thousand
    label: Tell her that it was thousands.
    check: { field: criminal, speciality: deception, approach: empathy, opposed: 1 }
    success:
      text: >
        She wants it to be. She has it put on his marker, and the porters carry double for you from then on.
      repairs: 1
    failure:
      text: '"The officer said hundreds," she says. "It goes up every time I ask."'
      goodwill: -2
  - id: name
    label: Say that you do not know, and ask his name.
    success:
      text: >
        It was Ilario. He sang flat, and was saving for a barrow. She talks until the coolant has settled and
        the hour for moving has gone by.
      goodwill: 1
      edges: [rushed]
      because: You stayed to hear about a porter named Ilario.
  - id: carry
    label: Take the yoke and finish her round.
    success:
      text: >
        It is a dozen posts, and the yoke was cut for other shoulders. She walks behind, correcting you. You
        reach the start line with no time left to rest, then or later.
      goodwill: 2
      noRest: true
improvised:
  hard: true
  success:
    text: She nods, though not as if it were settled, and tops up your tank a second time.
    damage: -3
  failure:
    text: She hears you out, and pours the last can on the floor.
    goodwill: -1
