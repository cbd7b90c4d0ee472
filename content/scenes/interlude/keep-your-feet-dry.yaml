title: Keep your feet dry
slot: interlude
mood: twist
when:
  flags: [spoke-as-dano]
text: >
  Your own radio rings. "Dano? It's Dad. I pressed the thing that calls back." The army has sent him a letter
  saying that his son was killed at {there}, and he has been down to the office and told them that it is
  nonsense, because he spoke to the boy afterwards. They have stopped the pension. His wife has gone to her
  sister's. "So if you could just have a word with them," he says. "Oh, and your sergeant's been on again."
options:
  - id: truth
    label: Tell him who he has been talking to.
    check: { field: persuasion, speciality: diplomacy, approach: conviction, hard: true }
    success:
      text: >
        "I know," he says, at last. "He'd never have said he'd keep his feet dry." He asks you to stay on for
        a minute anyway, and not to speak.
      restore: true
    failure:
      text: >
        He says that it is a bad line, and that he will try again tomorrow. The office has put a trace on his
        telephone.
      alarm: 2
    critical:
      text: >
        He has known for some time. He asks what Dano looked like, and you can say that he looked asleep. Then
        he reads you the sergeant's message, on purpose.
      restore: true
      edges: [marked]
      because: Dano's father knew who you were, and told you anyway.
  - id: again
    label: Be Dano again. Ask about the sergeant.
    check: { field: infiltration, speciality: deception, approach: guile, opposed: 0 }
    success:
      text: >
        He has filled both sides of an envelope. He sounds so happy. The rest of the squad has gone to stand
        somewhere else.
      edges: [marked, time]
      goodwill: -1
      because: You were a dead man's voice again, and his father told you everything.
    failure:
      text: He asks what you want done about Biddy. You say to give her your love. Biddy is a tractor.
      alarm: 1
      goodwill: -1
  - id: pension
    label: Get into the office, and restart the pension.
    check: { field: hacking, approach: caution, hard: true, items: [omnihook] }
    success:
      text: >
        You back-date it, and promote Dano twice. While you are there you send one of his old comrades on
        leave. The radio rings again later, and you let it.
      edges: [thinned]
      because: An enemy pilot was sent on leave by a clerical error.
    failure:
      text: >
        The office now believes that Dano is alive and has deserted to you. They send a party to get him back.
      edges: [reinforced]
      because: The enemy is coming to arrest a dead man.
  - id: goodbye
    label: Be Dano once more, and say goodbye.
    success:
      text: >
        You say that you are going where there will be no signal, and that he is to sign the form. He says to
        take a coat. It is a long while before you can drive.
      edges: [rushed]
      restore: true
      because: A telephone call took a long time to get over.
improvised:
  hard: true
  success:
    text: He says that he had better go and ring his wife. He does not call you anything.
    restore: true
  failure:
    text: He rings back every ten minutes, and each call lights you up on the enemy's boards.
    alarm: 1
