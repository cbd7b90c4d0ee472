title: Table for two
slot: base
mood: quiet
when:
  facts: [rival-spared]
text: >
  The note named a noodle stall between the lines, where both armies pretend not to see each other. {rival} is
  there in a civilian coat, smaller than you expected, with two bowls going cold. "Since you let me go, I have
  been watched," {rival.they} {rival.says/say}. "They can't think why you would, unless I was yours. I can't
  think why either. It is spoiling my aim." {Rival.they} {rival.pushes/push} a bowl across. "I should like to
  pay it off tonight. What do you want?"
options:
  - id: come
    label: Say that they are right. {rival} may as well be yours.
    check: { field: persuasion, speciality: diplomacy, approach: reason, opposed: 1 }
    success:
      text: >
        {rival} finishes the noodles, pays for both, and asks whether your hangar has a tall door. The
        {rivalmech} is parked behind the stall.
      rival: turn
    failure:
      text: >
        "If I came, they would have been right about me," says {rival}, and leaves. The man at the next table
        leaves too, and files a report.
      edges: [reinforced]
      because: Your supper with the ace was reported, and they have sent for steadier troops.
    critical:
      text: >
        {rival} has been hoping that you would ask, and has already left the company's firing pins in a drawer.
      rival: turn
      edges: [sabotaged]
      because: The ace left with the firing pins.
  - id: watcher
    label: Find the watcher, and give him something to report.
    check: { field: perception, approach: guile, hard: true }
    success:
      text: >
        He is the one who cannot use chopsticks. You stage a bitter quarrel for him, with a thrown bowl, in
        which you let slip quite the wrong plan. {rival} is cleared, and further in debt.
      edges: [surprise]
      because: The enemy is acting on a quarrel that you staged.
    failure:
      text: You pick the wrong man, and tip broth over the district's only vet.
      goodwill: -1
  - id: pay
    label: Ask for one gun to be somewhere else next time.
    success:
      text: >
        {rival} writes it on a napkin, and looks ten years easier. "Then we're square, near enough, and I can
        try to kill you properly."
      edges: [thinned]
      because: The ace has paid a debt by sending one gun elsewhere.
  - id: eat
    label: Say that you want nothing, and eat.
    success:
      text: >
        "That is a filthy trick," says {rival}. You talk about knees, and seats, and how neither of you can
        sleep in a bed. It is the best evening that you have had on {planet}.
      restore: true
improvised:
  hard: true
  success:
    text: "{rival} leaves first, as agreed. Under the empty bowl is a sketch of a way in."
    edges: [forward]
    because: The ace left a sketch under a noodle bowl.
  failure:
    text: >
      Your own provosts raid the stall. {rival} goes out through the kitchen, and you spend two days
      explaining the second bowl.
    edges: [rushed]
    because: You were questioned about your choice of dinner companion.
