title: Incoming call
slot: interlude
party: alone
when:
  facts: [won]
text: >
  One of the wrecks is ringing. You find the handset taped above the seat, where regulations forbid it, and
  the pilot beneath it, past caring. Your glove brushes the pickup. "Dano? It's Dad." The voice is loud,
  unused to the distance. "I know you can't say where you are. Your sergeant rang about some trouble, they're
  sending more of you over. Only I've found your other boot. Dano?"
options:
  - id: tell
    label: Tell him the truth, as gently as it can be told.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true }
    success:
      text: >
        He asks if it was quick, and if it was you. You answer both. After a long time he says that he will
        ring the other parents, and that some of them can still get theirs home.
      edges: [thinned]
      because: One of their pilots took a call from home and has not come back.
      remember:
        flag: told-danos-father
        text: You told a man that you had killed his son, and stayed on the line.
    failure:
      text: >
        You use the word "unfortunately". He hangs up and rings the sergeant, and he has remembered everything
        you said.
      alarm: 1
  - id: pretend
    label: Be Dano, on a bad line. Ask what the sergeant said.
    check: { field: criminal, speciality: deception, approach: guile, hard: true, items: [face-scrambler] }
    success:
      text: >
        He wrote it all on the back of a seed packet: how many, and which way. He tells you to keep your feet
        dry. You say that you will.
      edges: [marked, surprise]
      because: A dead pilot's father told you what was coming.
      remember:
        flag: spoke-as-dano
        text: You borrowed a dead pilot's voice to question his father.
    failure:
      text: >
        "He calls me Pa," the man says. "I only say Dad to annoy him. Who is this? Where is my son?"
      alarm: 2
  - id: rites
    label: Ask what words the family would want said.
    needs: { background: priest }
    success:
      text: >
        He understands at once. He gives you the words a line at a time, and you say them over the seat. The
        others have stopped work to listen.
      restore: true
      goodwill: 1
  - id: hang-up
    label: Put the handset back, and take what you came for.
    success:
      text: >
        You strip the wreck of its spares. It rings four more times while you work, and then a different
        number tries, a military one.
      repairs: 1
      alarm: 1
improvised:
  hard: true
  success:
    text: >
      The man is silent for a while. "Thank you for picking up," he says. He tells nobody, and the sergeant
      goes on believing that all is well.
    alarm: -1
  failure:
    text: >
      "That's not him," the man says to another person in the room. "Get the sergeant's number. It's on the
      fridge."
    alarm: 1
