title: Schedule of contents
slot: approach
text: >
  A small figure in a hard suit is going ahead of you, sticking coloured dots on things. Mrs Vantongeren
  represents the underwriters of {place}. Green dots may be destroyed freely, amber by arrangement, and red
  not at all, because the policy has lapsed and the owners would be ruined. She has been through the enemy's
  position already, with their permission. Nearly everything that you were hoping to hide behind is red.
options:
  - id: respect
    label: Promise to keep clear of the red.
    success:
      text: >
        She reads you the owners' names as you pass: a widow, a school, two brothers with a lathe. It leaves
        you very little to stand behind.
      goodwill: 2
      edges: [scattered]
      because: You have spread out to keep the fighting off uninsured property.
  - id: schedule
    label: Ask to check her schedule for errors.
    check: { field: information-systems, approach: guile, hard: true }
    success:
      text: >
        Appendix C values the enemy's machines, item by item, with photographs. You find a spelling mistake,
        for the look of the thing.
      edges: [marked]
      because: The underwriters' schedule lists every enemy machine.
    failure:
      text: >
        She sees which page you have stopped at. Being impartial, she goes back and shows the enemy yours.
      alarm: 1
    critical:
      text: >
        Appendix D lists pre-existing damage. Their best gun has a crack that it would be a pity to hit with a
        spanner, and you do.
      edges: [marked, sabotaged]
      because: The underwriters' schedule told you what they have and where it is cracked.
  - id: own-cover
    label: Bring your own wall, and have it dotted green.
    needs: { item: defilade }
    success:
      text: >
        You spring it open to show her. She is so pleased with the principle that she releases a stack of
        written-off freight to go with it.
      edges: [dug-in]
      goodwill: 1
      because: You have cover that nobody will miss.
  - id: swap
    label: Move some dots while her back is turned.
    check: { field: criminal, speciality: forgery, approach: haste, items: [handheld-printer] }
    success:
      text: >
        They peel off nicely. You have an excellent position, and two brothers no longer have a lathe.
      edges: [dug-in]
      goodwill: -1
      because: You took the best cover, whoever it belonged to.
    failure:
      text: >
        They are tamper-proof, and dye your hands amber to the wrist. Her complaint goes out on the open
        channel.
      alarm: 1
      goodwill: -1
improvised:
  hard: true
  success:
    text: She finds a clause about acts of cavalry, and backdates several policies.
    goodwill: 1
  failure:
    text: She sticks a green dot on your ankle and walks off to notify both parties.
    alarm: 1
