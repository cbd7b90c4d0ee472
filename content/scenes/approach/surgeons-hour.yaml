title: One hour
slot: approach
weight: 2
text: >
  The call comes on the medical band, in clear. "This is Surgeon-Major Ilves. I work for {enemy}, I can see
  you on my casualty radar, and I have told no one." Something metal drops into a dish. "I have a
  nineteen-year-old open on the table. When you attack they will take my power for the guns. I need an hour.
  Clamp, please. No, the other one."
options:
  - id: wait
    label: Give her the hour.
    success:
      text: >
        She leaves the channel open, and you listen to all of it. At fifty-three minutes she says, "Closing."
        Then, some time later, "I won't forget this."
      edges: [rushed]
      because: You gave an enemy surgeon her hour.
      remember:
        flag: surgeon-given-hour
        text: You held back an attack so that Surgeon-Major Ilves could finish an operation.
  - id: assist
    label: Ask for the scans. You may know a faster way.
    check: { field: medicine, approach: reason, hard: true, items: [omnihook] }
    success:
      text: >
        You spot the second fragment behind the first. She is done in twenty minutes, and spends ten more
        keeping the duty officer busy with a form.
      edges: [surprise]
      because: Their duty officer is filling in a form for the surgeon.
      remember:
        flag: surgeon-given-hour
        text: You talked an enemy surgeon through a hard operation, and her patient lived.
    failure:
      text: >
        Your way is faster until the artery tears. She shouts for every orderly she has, and one of them looks
        at the radar.
      alarm: 1
      edges: [rushed]
      because: The operation ran long, and an orderly saw you waiting.
  - id: cable
    label: Sneak a spare cell to the aid post's power inlet.
    check:
      field: infiltration
      speciality: stealth
      approach: daring
      hard: true
      dangerous: true
      items: [camo-cloth, reactive-clothing]
    success:
      text: >
        You plug it in beneath the sentry's feet. Her lamps will stay lit whatever happens, and you go home by
        a route wide enough for mechs.
      edges: [forward]
      because: You found a way in while carrying power to their surgeon.
      remember:
        flag: surgeon-given-hour
        text: You carried a power cell through enemy lines to keep an operation going.
    failure:
      text: >
        The cell is connected when the sentry finds you. You get away with a cracked rib, and he gets to a
        telephone.
      alarm: 2
  - id: go
    label: Attack now, while she is keeping your secret.
    success:
      text: >
        You close the channel in the middle of a word. She has kept her side of it, and there is not a gun
        manned when you move.
      goodwill: -1
      edges: [surprise]
      because: The one person who saw you coming was busy, and trusted you.
      remember:
        flag: surgeon-refused
        text: You attacked while Surgeon-Major Ilves had a boy open on her table.
improvised:
  hard: true
  success:
    text: >
      "That will do," says Ilves. You hear her ask a nurse to hang a towel over the radar.
    alarm: -1
  failure:
    text: >
      "I see," says Ilves. "Nurse, ring the guardroom. If I must lose my lights, I want some notice."
    alarm: 1
