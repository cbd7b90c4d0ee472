title: Exact change
slot: interlude
mood: quiet
party: pair
text: >
  In a sealed crew room you find a drinks machine with its light still on. You also find an enemy pilot, with
  her helmet off and her arm up the slot to the shoulder. She has put in her last coin and the can has stuck.
  Her sidearm is on the table, nearer to you than to her. "I know how this looks," she says. "But it's the
  cherry one, and I have had a very long day."
options:
  - id: fix
    label: Get the can out for her.
    check: { field: mechanics, approach: reason, items: [gloo-gun] }
    success:
      text: >
        You lift the front an inch and drop it. She drinks half and passes it over. Neither of you saw anybody.
      alarm: -1
    failure:
      text: >
        You release a shutter, on her arm. She has to call her own side to be cut out, and they ask who did it.
      alarm: 1
    critical:
      text: >
        The whole column comes down. You sit on the floor among the cans, talking about anything else, until
        both your radios start asking.
      alarm: -1
      restore: true
  - id: jackpot
    label: Show her how it is really done.
    needs: { background: criminal }
    success:
      text: >
        Two buttons and a knee. It gives up everything, including the cash box. She loads her arms and says
        that her whole troop will be on a break for twenty minutes.
      edges: [surprise]
      because: The enemy are all holding cold drinks.
  - id: prisoner
    label: Leave her where she is, and take the key to her mech.
    success:
      text: >
        It is entirely within the rules. As you go, you hear the can drop, on the side that she cannot reach.
      edges: [thinned]
      alarm: 1
      because: One of their pilots has her arm stuck in a drinks machine.
  - id: chat
    label: Buy her another, and get her talking.
    check: { field: persuasion, speciality: charisma, approach: guile, opposed: 1 }
    success:
      text: She complains about her officers, by name and position.
      edges: [marked]
      because: An enemy pilot told you all about her colleagues, over a drink.
    failure:
      text: It is a very pleasant chat. Walking back, you add up who told whom what.
      edges: [ambushed]
      because: You said too much over a can of cherry soda.
    critical:
      text: She has been wanting a reason to go sick, and decides that the arm is one.
      edges: [marked, thinned]
      because: An enemy pilot told you a great deal, and then went sick.
improvised:
  hard: true
  success:
    text: You leave by different doors, each with a can.
    restore: true
  failure:
    text: The machine's tamper alarm goes off, and she gets to the table first.
    alarm: 1
