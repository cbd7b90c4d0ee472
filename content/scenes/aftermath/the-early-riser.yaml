title: The early riser
slot: aftermath
when:
  conflicts: [strike]
  act: 2
text: >
  A stray round has cracked a company freight pod, and the woman inside has woken up. She has a number on her
  wrist, a new pair of boots round her neck, and no idea that there is a strike. Her name is Pilar Quispe. She
  signed for seven years, to clear her mother's debts. "They said it was a good dry pit," she says. "Number
  Twelve." There are two hundred more pods on the wagon.
options:
  - id: tell
    label: Tell her all of it, and let her choose.
    check:
      { field: persuasion, speciality: ideological, approach: empathy, hard: true, items: [extra-rations] }
    success:
      text: >
        She is sick, and then thoughtful. She asks to be put back and delivered with the rest. Somebody will
        have to tell them.
      goodwill: 1
      remember:
        flag: sleeper-inside
        text: Pilar Quispe went back among the Combine's sleepers, knowing the truth.
    failure:
      text: >
        She hears that her mother's debt will stand if she does not work. She walks to the company gate, and
        mentions you.
      edges: [ambushed]
      because: A frightened new hand told the Combine all about you.
    critical:
      text: >
        She was a steward on her last world. She asks for the Committee's frequency, and climbs back in with
        it written on her foot.
      front: -1
      remember:
        flag: sleeper-inside
        text: Pilar Quispe went back among the Combine's sleepers to organise them.
  - id: pryce
    label: Take her to hear the pump at Twelve.
    needs: { flag: twelve-kept-dry }
    success:
      text: >
        Gethin Pryce looks at the boots, and tells her that his youngest took that size. She goes back into
        her pod with both girls' names by heart.
      front: -1
      remember:
        flag: sleeper-inside
        text: Pilar Quispe carried the story of Twelve to the Combine's new hands.
  - id: wake
    label: Wake all two hundred, and bring them to the town.
    success:
      text: >
        The Combine is two hundred hands short. The soup kitchen is two hundred mouths over, and the town does
        the division.
      front: -1
      goodwill: -2
  - id: relabel
    label: Have the whole wagon sent back as damaged goods.
    needs: { background: pirate }
    success:
      text: >
        You have condemned better cargoes than this. One stencil and a leaking drum, and the Combine ships
        them home at its own expense, contracts void.
      front: -1
improvised:
  hard: true
  success:
    text: She is found a bed on Company Row, and by evening she is peeling for the kitchen.
    goodwill: 1
  failure:
    text: >
      Company men arrive with a trolley and a docket. She is asleep again before she can finish her question.
    goodwill: -1
