title: A job in freight
slot: base
mood: quiet
party: pair
text: >
  {mate} shuts the door and leans on it. {Mate.their} father has been given ten minutes on the Omninet,
  tonight, from a hospital four gates away. He believes that {mate} is a clerk with a freight company. He
  has believed it for six years, and is very proud, and would like to meet the manager. {mate} has already
  hung a calendar over the gun rack, and is holding out a tie.
options:
  - id: manager
    label: Put on the tie.
    check:
      field: infiltration
      speciality: deception
      approach: charm
      items: [reactive-clothing, face-scrambler]
      hard: true
    success:
      text: >
        You speak warmly of {mate}'s way with a manifest, and hint at promotion. The old man glows.
        Afterwards {mate} says that you can ask for anything, ever.
      bond:
        id: squadmate-debt
        name: A squadmate who owes you
        fields: [athletics, weapons, perception]
    failure:
      text: >
        A mech walks past the window. In the pause, the old man asks what sort of freight it is, and the ten
        minutes run out. {mate} is no use to anyone for days.
      edges: [scattered]
      because: One of the squad has been miles away since a call from home.
    critical:
      text: >
        When {mate} steps out to fetch a prop, he leans in. "I was artillery," he says. "I know a gun rack.
        Look after my child." He gives you two minutes of excellent advice.
      bond:
        id: squadmate-debt
        name: A squadmate who owes you
        fields: [athletics, weapons, perception]
      expertise: { name: An old gunner's rules of thumb, field: weapons, speciality: heavy }
  - id: truth
    label: Get {mate} to tell him the truth.
    by: mate
    check: { field: persuasion, approach: empathy, hard: true }
    success:
      text: >
        {mate} takes down the calendar. The old man is silent for one expensive minute, and then asks to see
        the machine. {mate} comes away looking ten years younger and ready for anything.
      edges: [surprise]
      because: One of you has had a weight lifted, and sets a pace the enemy does not expect.
      remember:
        flag: father-told
        text: >
          {mate} told a sick father the truth about the freight company.
    failure:
      text: >
        {mate} begins with the number of people {mate.they} {mate.has/have} killed, which is the wrong end.
        A nurse comes and closes the connection.
      edges: [ambushed]
      because: One of the squad has not slept since a call from home, and misses the first signs.
  - id: stretch
    label: Steal them a longer call.
    check: { field: hacking, approach: patience, items: [omnihook], hard: true }
    success:
      text: >
        You bill it to {enemy}. They talk for three hours, about the garden mostly, and forget about the
        manager. The account number still works.
      asset:
        id: embassy-account
        name: The enemy's Omninet account
        fields: [hacking, information-systems]
    failure:
      text: >
        You borrow the bandwidth from the base's own scrambler. It is a lovely long call, and everything
        else sent that evening goes out in clear.
      edges: [reinforced]
      because: The enemy read your orders on the night the scrambler was off.
  - id: cover
    label: Leave them to it, and take {mate}'s watch.
    success:
      text: >
        You stand a double watch and miss the briefing. The gate guard's mother, hearing why, sends down a
        pie and tells the whole street.
      goodwill: 1
      edges: [rushed]
      because: You missed the briefing to cover a friend's watch, and started late.
improvised:
  hard: true
  success:
    text: >
      The old man signs off happy. {mate} sits looking at the blank screen, then goes and cleans every gun
      in the squad, unasked.
    edges: [time]
    because: A grateful squadmate had everything ready early.
  failure:
    text: >
      The call ends with the old man puzzled and {mate} not speaking to you, except through the crew chief.
    edges: [scattered]
    because: Two of you are not speaking, and deployed accordingly.
