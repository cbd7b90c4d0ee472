title: House call
slot: interlude
weight: 6
when:
  facts: [mauled]
  flags: [surgeon-given-hour]
text: >
  An enemy ambulance is coming straight towards you with its lamp going. It stops under your guns, and
  Surgeon-Major Ilves gets out backwards, dragging a case. "I am lost," she announces. "I expect to be lost
  for twenty minutes. The boy is eating solids and is very dull." She looks along the squad, at the holes. Her
  driver, who has not been consulted, is staring at you and feeling about under the dashboard.
options:
  - id: treat
    label: Let her work, and never mind the driver.
    success:
      text: >
        She is rough and extremely good. She finds things that you had not mentioned. As they pull away you
        can see the driver's lips moving.
      restore: true
      damage: -4
      alarm: 1
  - id: driver
    label: Get the driver's hand away from that switch.
    check: { field: martial-arts, approach: haste, hard: true, items: [gloo-gun] }
    success:
      text: >
        You have his wrist before he finds it. "Sprain," says Ilves, and sedates him. With no witness, she
        stays a full hour and leaves you the case.
      restore: true
      repairs: 1
    failure:
      text: >
        He has found it. Ilves stitches the worst of you at a run, and tells you which way the response will
        come from.
      restore: true
      edges: [reinforced]
      because: An ambulance driver pressed his alarm.
  - id: swap
    label: Scrub in, and talk shop while you both work.
    check: { field: medicine, approach: patience, hard: true, items: [medi-gel] }
    success:
      text: >
        She shows you a way of closing a suit wound that is in no book, and grumbles about which of their
        pilots she has had to pass fit.
      restore: true
      edges: [marked]
      because: Their surgeon let slip which pilots you will be facing.
    failure:
      text: >
        You disagree about a dressing, and neither will yield. The twenty minutes go by, and the driver makes
        good use of them.
      alarm: 1
    critical:
      text: >
        By the second patient you are handing each other things unasked. She writes her private frequency on
        your cuff, and goes home to declare one of their pilots unfit.
      restore: true
      edges: [thinned]
      because: Their surgeon has grounded one of their pilots.
      bond: { id: surgeon-ilves, name: Surgeon-Major Ilves, fields: [medicine, biology] }
  - id: follow
    label: Follow the ambulance home.
    success:
      text: >
        It leads you through the pickets by the one route that nobody fires on. At the last turn she looks in
        the mirror, and you see her understand.
      goodwill: -1
      edges: [forward, surprise]
      because: You followed an ambulance through their lines.
      remember:
        flag: ilves-used
        text: You repaid Surgeon-Major Ilves by following her ambulance home.
improvised:
  hard: true
  success:
    text: >
      The driver puts both hands on the wheel and discovers an interest in the distance. Ilves snaps on her
      gloves.
    restore: true
  failure:
    text: >
      The driver panics and reverses. Ilves has to run for the door, and throws you a roll of bandage as she
      goes.
    alarm: 1
