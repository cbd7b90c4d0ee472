title: A satisfied customer
slot: approach
when:
  asset: makers-credit
text: >
  A sales drone is hovering over the enemy's position, playing an advertisement, and the voice is yours. "Five
  out of five," you say. "I never saw it coming." Mr Pellew has made good use of the questionnaire. The drone
  spots you, hurries over, and lowers its volume. As a credit holder you are entitled to know that the
  customer ahead has taken delivery of the improved model, and is two payments behind. It asks if there is
  anything that it can help you with today.
options:
  - id: debt
    label: Buy their debt with your credit, and repossess.
    success:
      text: >
        The drone thinks this an excellent use of the account, and closes it. Up ahead there is a chime, and a
        gunner begins shouting at his controls.
      lose: makers-credit
      edges: [sabotaged, thinned]
      because: You bought the enemy's arrears, and had their equipment repossessed.
  - id: royalty
    label: Point out that you never signed a release.
    check: { field: persuasion, speciality: professional, approach: bargaining, hard: true }
    success:
      text: >
        It consults its lawyers, for a tenth of a second, and offers a settlement in spare parts. They arrive
        before it has finished speaking.
      repairs: 2
    failure:
      text: It was on the back of the pen. The drone plays the clause aloud, at advertising volume.
      alarm: 1
    critical:
      text: >
        It settles in parts, and agrees to broadcast a correction. The enemy is told at length, in your voice,
        that the gun is liable to explode.
      repairs: 1
      edges: [sabotaged]
      because: The enemy has heard a safety notice, and dares not fire its best gun.
  - id: list
    label: Get into its customer list.
    check: { field: hacking, approach: guile, opposed: 1, items: [omnihook] }
    success:
      text: Every machine ahead is there, with its serial number and the date of its last service.
      edges: [marked]
      because: A sales drone had every enemy machine on file.
    failure:
      text: >
        It is sorry to see you go, cancels your account, and offers your position to the other party at an
        introductory rate.
      lose: makers-credit
      alarm: 1
  - id: swat
    label: Swat it.
    success:
      text: >
        It says "five out of" and bursts. People from {locals} have had to listen to it for a week, and you
        hear scattered clapping.
      goodwill: 1
      alarm: 1
improvised:
  hard: true
  success:
    text: >
      The drone upgrades you to a valued partner, and goes to hover somewhere else, noisily, drawing the
      sentries after it.
    alarm: -1
  failure:
    text: It follows you all the way in, recommending things.
    alarm: 1
