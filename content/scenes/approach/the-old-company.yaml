title: The old company
slot: approach
when:
  facts: [rival-turned]
text: >
  The enemy's evening roll is being called, in clear, and {rival} has asked to listen. It is {rival.their} old
  company. When the sergeant reaches the place where {rival.their} name used to be, he leaves a gap, and then
  goes on. "Four of those I taught," {rival} says. "Benno shuts his eyes when he fires. I said I'd fight for
  you and I will. I am only mentioning that I know how to kill every one of them, and that you haven't asked."
options:
  - id: ask
    label: Ask.
    success:
      text: >
        {rival} goes down the roll in a flat voice, with the weak side of each, and afterwards switches off
        and is not heard from until the start line.
      edges: [marked, sabotaged]
      goodwill: -1
      because: The ace told you how to kill each of the old company.
  - id: gap
    label: Help {rival} find something to say in the gap.
    check: { field: persuasion, speciality: ideological, approach: empathy, hard: true }
    success:
      text: >
        At the next roll, {rival} says, "Present. There's room over here." Nobody answers. But when you come
        to count them, Benno's machine is standing empty.
      edges: [thinned]
      because: One of the ace's old pupils would not face the teacher.
    failure:
      text: >
        The sergeant replies at length, with the names of those who died after {rival} left. The company has
        never been so awake.
      alarm: 2
    critical:
      text: >
        Two machines walk out of their line with their guns reversed. One pilot wants only to go home. The
        other asks where to stand.
      edges: [thinned, ally]
      because: One of the ace's old pupils has followed the teacher across.
  - id: legs
    label: Work out together how to stop them without killing.
    check: { field: weapons, approach: patience, hard: true }
    success:
      text: >
        It means aiming for feed belts and knees, and is much harder. {rival} makes the first shot personally,
        from a long way off, and breathes again.
      edges: [sabotaged]
      because: The ace has shot the feed belt off an old friend's gun.
    failure:
      text: Every scheme needs you closer than is healthy. You settle on one anyway.
      edges: [scattered]
      because: You have spread out to try for their legs.
  - id: walk
    label: Offer to go the long way, and hit a different flank.
    success:
      text: >
        "There's no need," says {rival}, who has already turned in that direction. Strangers are holding that
        side. It is a good deal farther.
      restore: true
      edges: [rushed]
      because: You went round, to spare the ace some familiar faces.
improvised:
  hard: true
  success:
    text: >
      {rival} turns the radio off, and points out a path that the company used for slipping out to drink.
    edges: [forward]
    because: You came by the old company's private path.
  failure:
    text: "{rival} answers to the gap, from habit. The sergeant knows the voice."
    alarm: 1
