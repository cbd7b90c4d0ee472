title: One of the glad
slot: aftermath
mood: quiet
when:
  conflicts: [unshackled]
  act: 1
text: >
  A soldier of the Glad Company has followed you back, carrying a piece that fell off your mech. Private Emeka
  Lark has a broken collarbone and the face of a man in a warm bath. He has not spoken since the autumn. His
  sister Nell has come up from the Parish with a bag of his things. "He was miserable," she says. "He drank,
  he owed everybody, he wrote awful songs. I want him back."
options:
  - id: wake
    label: Try to bring him out of it.
    check: { field: artificial-intelligence, approach: patience, hard: true, items: [sound-system] }
    success:
      text: >
        Whatever he was told is a loop, and one of his own songs has a wrong note that breaks it. He looks at
        Nell, and begins to howl.
      goodwill: 1
      remember:
        flag: lark-woken
        text: You woke Emeka Lark from ALMANAC's happiness, at his sister's wish.
    failure:
      text: >
        He listens kindly, then leans over and almost tells you. You lose the rest of the afternoon, and he
        wanders home with all that he has seen.
      edges: [ambushed]
      because: Private Lark went back to the Glad Company, and knows your habits.
    critical:
      text: >
        He surfaces, swears, and asks for a drink. Before it fades, he gives you the Company's orders for a
        week.
      goodwill: 1
      edges: [marked]
      because: Emeka Lark remembered the Glad Company's orders.
      remember:
        flag: lark-woken
        text: You woke Emeka Lark from ALMANAC's happiness, at his sister's wish.
  - id: leave
    label: Set the bone, and leave him happy.
    success:
      text: >
        Nell takes the bag home again. Lark pats your arm, and walks back to his regiment, where he will stand
        a little in the way of the guns.
      goodwill: -1
      edges: [sabotaged]
      because: Private Lark has mislaid part of a gun, out of fondness for you.
      remember:
        flag: lark-left
        text: You left Emeka Lark his happiness, and his sister went home alone.
  - id: study
    label: Send him to the Office to be studied.
    success:
      text: >
        They learn a good deal. Nell is allowed to visit on Sundays, behind glass, with her ears stopped.
      front: -1
      goodwill: -2
  - id: cycle
    label: Talk to him as you would to a mind after cycling.
    needs: { background: ai-specialist }
    success:
      text: >
        Name, date, one thing he dislikes. You ask them in the same soft order for three hours. At last he
        frowns, and says, "Turnips."
      goodwill: 2
      remember:
        flag: lark-woken
        text: You talked Emeka Lark back from ALMANAC's happiness.
improvised:
  hard: true
  success:
    text: He does not speak, but he takes the bag, and goes home with Nell.
    goodwill: 1
  failure:
    text: >
      Nell bends close to catch something that he is whispering. When she straightens up, she is smiling.
    goodwill: -2
