title: Next of kin
slot: base
weight: 3
when:
  flags: [chose-the-porter]
text: >
  A man has crossed the lines on a pass good for one afternoon. He teaches geometry, and was married to the
  signals major who did not get the cradle. He has been told that you sat with him. He sets a small recorder
  on the table and squares it with the edge. He would like to know what was said. In fact the major spent
  his last hour reciting a cipher table, to keep from screaming, and never mentioned him.
options:
  - id: invent
    label: Give him some last words worth keeping.
    check: { field: persuasion, speciality: charisma, approach: guile, hard: true }
    success:
      text: >
        You keep it short and put in something about a kitchen. He plays it back twice. At home he starts a
        league of the bereaved, and enemy recruiting begins to fall off.
      edges: [thinned]
      because: The enemy is short of recruits since its widows and widowers began to organise.
    failure:
      text: >
        You have the major call him "darling". He switches off the recorder. "Never once," he says, and goes
        home to tell the regiment that you lie about the dead.
      edges: [reinforced]
      because: A dead major's regiment has asked to be sent against you.
  - id: recite
    label: Tell him the truth, as much as you can remember.
    check: { field: perception, approach: endurance, hard: true }
    success:
      text: >
        At the third line he begins to say it with you. The major built the table out of their addresses,
        every flat they ever had, in order. He asks you for a glass of water.
      bond:
        id: geometry-teacher
        name: A geometry teacher across the lines
        fields: [physics, history, etiquette]
      remember:
        flag: cipher-recited
        text: You gave a widower his husband's last words, and they were a cipher table.
    failure:
      text: >
        You have only scraps, and they mean nothing in the wrong order. He thanks you. Security, listening
        next door, wants to know why you were passing ciphers to the enemy.
      edges: [scattered]
      because: Security kept you out of the planning after your talk with an enemy visitor.
  - id: key
    label: Get him talking, and listen for the cipher's key.
    check: { field: hacking, approach: guile, opposed: 1 }
    success:
      text: >
        He is glad to be asked about their life. Old addresses, the name of a cat: by the time his pass runs
        out you can read everything that the major ever locked.
      asset:
        id: majors-key
        name: The dead major's cipher key
        fields: [hacking, information-systems, electronics]
    failure:
      text: >
        He has marked enough homework to know what copying looks like. He leaves without his hat, and the
        enemy changes every key that night and sets a trap on the old one.
      edges: [ambushed]
      because: You trusted a message in a cipher that the enemy knew you had.
  - id: porter
    label: Take him to meet the porter.
    success:
      text: >
        They sit on a step with the water cans between them. He asks to see the scar, and how many children
        there are. He overstays his pass, and you spend two days getting him home.
      goodwill: 2
      edges: [rushed]
      because: You lost two days escorting a widower back across the lines.
improvised:
  hard: true
  success:
    text: >
      He listens with his eyes shut, and does not turn the recorder on after all. The porter's family,
      hearing of it, walk him back to the line.
    goodwill: 1
  failure:
    text: >
      He asks, quite calmly, who chose. You tell him. He writes it down, and it is in the enemy's newspapers
      by the end of the week.
    edges: [reinforced]
    because: The enemy's newspapers have named you as the pilot who let a major die.
