title: What else would you spend
slot: approach
mood: twist
when:
  collateral: true
text: >
  The guide who is to take you in has stopped short, and sat down. Her name is Perpetua Vance, and she has
  heard about {collateral}. "I'm not saying you were wrong," she says. "I hear it worked. Only I'm going to be
  walking in front of you for two hours, and there'll come a moment when it would be handy if I wasn't. So I'd
  like to know where I come. Above that, or below?" She has brought sandwiches, and can wait.
options:
  - id: honest
    label: Tell her truly where she comes.
    check: { field: persuasion, speciality: professional, approach: conviction, hard: true }
    success:
      text: >
        Below the squad, you say, and above the mission. She thinks that it is about what she would have said,
        and takes you by the good path.
      edges: [forward]
      because: Your guide believed you, and took you by the good path.
    failure:
      text: You hesitate, because you are really working it out. She watches you do it, and goes home.
      edges: [scattered]
      because: Your guide went home, and you found the way separately.
    critical:
      text: >
        You tell her about the moment itself, and how often you go back to it. She gives you half a sandwich,
        and the path that she keeps for family.
      edges: [forward, surprise]
      because: Your guide took you by a path that she keeps for family.
  - id: self
    label: Let her go home, and find the way yourself.
    check: { field: survival, approach: caution, hard: true, items: [survival-kit] }
    success:
      text: >
        She draws it on the sandwich paper, and you make no mistakes. She tells people that you would not risk
        her.
      goodwill: 1
      alarm: -1
    failure:
      text: The third turning is not the one with the mark on it.
      alarm: 1
      edges: [rushed]
      because: You lost the way without your guide.
  - id: key
    label: Give her the key that shuts down your mech.
    success:
      text: >
        She hangs it round her neck, and walks ahead quite cheerfully. She only uses it once, when you step
        too near, and it takes a while to start up again.
      goodwill: 2
      edges: [rushed]
      because: Your guide switched you off on the way, as a test.
  - id: below
    label: Say "Below," and tell her to walk.
    success:
      text: >
        She does, very fast and very well, looking back at you all the time. Nobody from her street will guide
        you again.
      edges: [forward, time]
      goodwill: -2
      because: A frightened guide brought you in at a run.
improvised:
  hard: true
  success:
    text: >
      She folds up the sandwich paper. "That'll do," she says, and keeps you clear of every picket.
    alarm: -1
  failure:
    text: She leads you as far as the first junction, points, and is not there when you look round.
    edges: [rushed]
    because: Your guide left you at the first junction.
