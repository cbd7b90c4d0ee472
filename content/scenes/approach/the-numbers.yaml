title: The numbers
slot: approach
when:
  flags: [listened-to-the-end]
text: >
  A voice on the enemy's side is reading out temperatures, one every ten seconds, and you know them. They are
  Runa Kessock's, from the wreck at {there}. The reader is her crew chief, alone in a repair post on your
  route. He does it every night. The official log stops forty seconds short, he explains to nobody, when her
  aerial melted; only a receiver close by could have had the rest. Then he starts again from the beginning.
options:
  - id: give
    label: Send him the last forty seconds.
    success:
      text: >
        There are three more numbers, and then she says that it was not the pump, and to tell him so. He
        thanks you. He has to report the transmission, and gives you ten minutes.
      restore: true
      alarm: 1
  - id: fault
    label: Work out from the numbers what really failed.
    check: { field: starships, speciality: reactors, approach: reason, hard: true }
    success:
      text: >
        It was a liner, from a bad batch, and there is another in their line today. He grounds it the moment
        that you tell him.
      edges: [thinned]
      because: A machine with the same flaw as Kessock's has been grounded.
    failure:
      text: >
        The numbers say that it was his pump, and you have begun explaining before you see where it leads. He
        sounds the alarm and leaves it sounding.
      alarm: 2
    critical:
      text: >
        It was a bad liner, and the depot knew. He grounds one machine, and takes the breech out of another on
        his way to see the depot.
      edges: [thinned, sabotaged]
      because: Kessock's crew chief has stopped work, and taken some parts with him.
  - id: trade
    label: Offer the recording for a clear road.
    check: { field: persuasion, speciality: professional, approach: bargaining, opposed: 1 }
    success:
      text: >
        He opens the gate, and does not look at you. You hear him start to play it before you are all through.
      edges: [forward]
      goodwill: -1
      because: You bought your way in with a dead pilot's last words.
    failure:
      text: >
        "You stood and listened," he says, "and now you're selling it." He repeats this on every band.
      alarm: 1
      goodwill: -1
  - id: pass
    label: Go by while he is reading.
    success:
      text: >
        He hears nothing else while it lasts. You know exactly how long you have, and find that you are saying
        the numbers with him.
      alarm: -1
      edges: [ambushed]
      because: A dead pilot's numbers are going round in your heads.
improvised:
  hard: true
  success:
    text: He stops reading, for the first time in weeks, and goes to bed. The post is left dark.
    alarm: -1
  failure:
    text: He hears you, and thinks for one moment that it is her. Then he calls it in.
    alarm: 1
