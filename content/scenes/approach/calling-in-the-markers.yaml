title: Calling in the markers
slot: approach
when:
  asset: markers
text: >
  Word has got round the base that {place} is a bad one, and a surprising number of people have come to the
  start line to see you off. They all owe you money from the fights. A gunner asks, casually, whether you
  carry the markers on you. A cook wonders if they would burn. At the back is Sergeant Dunphy, who owes the
  most, who packed your ammunition this morning, and who is the only one not wishing you luck.
options:
  - id: check
    label: Have a look at that ammunition.
    check: { field: weapons, approach: caution, hard: true }
    success:
      text: >
        It is perfect. He has polished every round, and put in extra. He was afraid of what you would think if
        it jammed. You tear up his marker, and he fetches more.
      repairs: 1
      restore: true
    failure:
      text: You unpack it all in front of him, find nothing, and cannot get it back in the boxes.
      edges: [rushed]
      because: You had to repack your ammunition, under a hurt stare.
    critical:
      text: >
        It is perfect, and under it is a thing that he has been building in his spare time, in lieu of
        payment. It homes on large guns.
      repairs: 1
      edges: [sabotaged]
      because: Sergeant Dunphy has paid his debt with an invention.
  - id: double
    label: Offer double or nothing on your coming back.
    check: { field: persuasion, speciality: charisma, approach: bargaining, hard: true }
    success:
      text: >
        You put it so that they owe nothing if you return, and double to your heirs if you do not. You have
        never been so well supported.
      lose: markers
      edges: [ally, dug-in]
      repairs: 1
      because: Half the base has a financial interest in your survival.
    failure:
      text: >
        You get the terms the wrong way round, and they have shaken on it before you notice. The guns that
        were to cover you are a little slow.
      edges: [ambushed]
      because: Your covering fire has money on the other side.
  - id: guns
    label: Take it all now, in artillery.
    success:
      text: >
        The gunners pay off the whole base's debts in four minutes, with shells that were being saved for a
        general's birthday.
      lose: markers
      edges: [thinned]
      alarm: 1
      because: You took your winnings in shellfire.
  - id: burn
    label: Ask the cook for a light.
    success:
      text: >
        They do burn. There is an abashed silence, and then everybody remembers something useful that they
        have in their pockets.
      lose: markers
      goodwill: 1
      repairs: 1
      restore: true
improvised:
  hard: true
  success:
    text: They are ashamed of themselves, and carry your spare plates up to the line.
    repairs: 1
  failure:
    text: It turns into an argument about the odds, at a volume that carries.
    alarm: 1
