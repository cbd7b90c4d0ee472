title: Still being paid
slot: aftermath
mood: twist
when:
  flags: [cook-abandoned]
text: >
  The man who enlisted at {there} has been carrying your ammunition ever since, and is called Joss Brandt.
  Today he has found an enemy pay book. He brings it to you open. The informer in his district is number
  twelve, and number twelve was paid last week, and the week before, long after Dorrit Anand was taken down
  from the beam. "It could be a different twelve," he says. He has started winding his belt round his hand.
  "You'd know. You were the law."
options:
  - id: find
    label: Find out who number twelve is.
    check: { field: information-systems, approach: reason, hard: true }
    success:
      text: >
        It is the schoolmaster, who held the crate steady. You send the name to a magistrate, and do not tell
        Brandt until the arrest is made. The enemy goes blind in that district.
      edges: [surprise]
      because: The enemy has lost its informer, and did not hear you coming.
    failure:
      text: >
        The book gives only the number. It gets about that there is still one to find, and the district starts
        looking at its other cooks.
      goodwill: -2
    critical:
      text: >
        You find the schoolmaster, and his letter suggesting the cook. Her name is cleared from the steps of
        the hall. Brandt reads it out himself.
      front: -1
      goodwill: 1
  - id: belt
    label: Get the belt away from him, and sit him down.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true }
    success:
      text: >
        You say that you could have stopped it with a word, and that half of it is yours. He had not thought
        that it could be divided. He goes to find her daughter.
      goodwill: 1
      restore: true
    failure:
      text: >
        He gives you the belt quite readily. In the morning he has walked into the enemy's lines with your
        ammunition, to be shot, and been taken prisoner.
      edges: [reinforced]
      because: Your ammunition carrier is a prisoner, and knew your plans.
  - id: different
    label: Tell him that it is a different twelve.
    success:
      text: >
        He thanks you, and burns the book. He works like three men after that. Number twelve goes on being
        paid.
      edges: [dug-in, reinforced]
      because: Brandt has dug you in well, and an informer has said where.
  - id: publish
    label: Post the page at {there}, with your own name under it.
    success:
      text: >
        You write that she was innocent, and that you stood by. No one thanks you for it. But they all stop
        talking in front of each other, and the informer starves.
      goodwill: -2
      front: -1
improvised:
  hard: true
  success:
    text: >
      Brandt closes the book. He asks for a week's leave, to put up a stone, and spells her name over to be
      sure of it.
    goodwill: 1
  failure:
    text: >
      He goes home with the book to ask his neighbours. You hear later that there was another crate.
    goodwill: -2
