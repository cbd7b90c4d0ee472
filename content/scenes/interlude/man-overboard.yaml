title: Overboard
slot: interlude
weight: 8
when:
  facts: [won]
  biomes: [hull]
text: >
  One of them ejected at the wrong angle. She is two kilometres out and getting smaller, turning over about
  once a minute, and her suit radio reaches only you. She has not asked for anything. She is reciting the
  stops on a tram line, in order, out to the terminus and back. Her own side has not launched a boat. In ten
  minutes she will be beyond the reach of anything you have.
options:
  - id: jump
    label: Work out the burn, and go and get her.
    check: { field: starships, speciality: piloting, approach: daring, hard: true, dangerous: true }
    success:
      text: >
        You meet her at the Botanical Gardens and have her back by the depot. Once she can let go of your arm,
        she tells you exactly what she thinks of the people who left her, and where they are.
      goodwill: 1
      edges: [marked]
      because: The pilot you fetched back has told you where her side is waiting.
      remember:
        flag: fetched-the-drifter
        text: You went out into the dark after an enemy pilot.
    failure:
      text: >
        You reach her with nothing left to stop on. The squad hauls you both in on a salvaged cable, hard
        against a strut, and very late.
      goodwill: 1
      edges: [rushed]
      because: You went overboard after an enemy pilot.
  - id: throw
    label: Throw her a line. A very long one.
    check: { mech: agility, difficulty: 1 }
    success:
      text: >
        The weighted end passes a metre from her glove, and on her next turn she has it. She gives you her
        access key without being asked.
      edges: [forward]
      because: A rescued pilot's key opened a short way across the hull.
    failure:
      text: >
        It passes four metres from her glove. "Thanks anyway," she says. You have used the cable that was
        holding your spares on.
      repairs: -1
  - id: call
    label: Give her position to the enemy, in clear.
    success:
      text: >
        It also gives them yours. There is a long silence, and then a spark detaches from their lines and goes
        out after her. It is one of their mechs.
      alarm: 2
      edges: [thinned]
      because: One of their machines has gone to fetch a drifting pilot.
  - id: stay
    label: Keep her company on the radio as you march.
    success:
      text: >
        You ask what is at each stop. She is good on bakeries. The signal lasts as far as the river, and you
        reach the next position early, and say little.
      edges: [time]
      because: You did not turn aside for the drifting pilot.
      remember:
        flag: tram-line
        text: You listened to a drifting pilot name the tram stops until her signal failed.
improvised:
  hard: true
  success:
    text: >
      The turning speck slows, and begins to grow. She has lost her place in the list, and is crying too hard
      to find it. People are watching from the ports.
    goodwill: 1
  failure:
    text: It does not reach. You go on trying for long after the ten minutes, until the channel is only hiss.
    edges: [rushed]
    because: You spent too long on a pilot you could not reach.
