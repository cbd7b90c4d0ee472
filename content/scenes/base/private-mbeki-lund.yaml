title: Four minutes
slot: base
weight: 3
when:
  flags: [lieutenant-blamed]
text: >
  The private who is hosing down the mortuary truck used to be Lieutenant Mbeki-Lund. He turns off the water
  when he sees you. He has been listening to the enemy's signals in his own time, on a set made from a dead
  man's radio, and he has found something large. No officer will take a paper from him. "I don't want an
  apology," he says. "I would like it to be on time, for once."
options:
  - id: retract
    label: Take it upstairs, and tell them the truth about him.
    success:
      text: >
        They act on the paper and give him back his rank. Then they reopen the report, and you spend a week
        in corridors with your cap on your knees.
      front: -1
      edges: [rushed, scattered]
      because: An inquiry kept you from planning this, or even from arriving together.
      remember:
        flag: lieutenant-cleared
        text: You owned up, late, and Lieutenant Mbeki-Lund got his rank back.
  - id: check
    label: Sit down at his set and check the work.
    check: { field: electronics, approach: reason, items: [omnihook], hard: true }
    success:
      text: >
        It is right, and with two of you it goes further. Around dawn he corrects your soldering, and
        forgets to be bitter about it.
      edges: [marked]
      because: Private Mbeki-Lund picked these machines out of the static.
      bond:
        id: mbeki-lund
        name: Osric Mbeki-Lund, signals
        fields: [electronics, information-systems, hacking]
    failure:
      text: >
        You burn out the only valve he has. He looks at it, thanks you for your time, and turns the hose
        back on. Whatever he heard coming still comes.
      edges: [reinforced]
      because: This is the force that Private Mbeki-Lund tried to warn you about.
  - id: plant
    label: Get it on to the general's desk with no name on it.
    check:
      field: infiltration
      speciality: forgery
      approach: guile
      items: [handheld-printer]
      hard: true
    success:
      text: >
        It goes in as a report from a spy, and is believed at once. The spy is awarded a medal. Mbeki-Lund
        keeps the cutting in his boot.
      edges: [thinned, time]
      because: A warning from an imaginary spy was acted on promptly.
    failure:
      text: >
        They recognise his commas. He gets thirty days for impersonating an intelligence source, and the
        warning is filed as evidence.
      edges: [reinforced]
      because: This is the force that Private Mbeki-Lund tried to warn you about.
  - id: steal
    label: Hand it in as your own work.
    needs: { trait: deceptive }
    success:
      text: >
        You are commended for initiative. He had guessed that you would, and tells the burial detail, who
        tell every family that they visit.
      front: -1
      goodwill: -2
      remember:
        flag: lieutenant-robbed
        text: You took Mbeki-Lund's rank, and then the credit for his work.
improvised:
  hard: true
  success:
    text: >
      The warning reaches the right desk with hours to spare. He asks what time it was logged, and has you
      say it again.
    edges: [thinned]
    because: Private Mbeki-Lund's warning arrived in time, and one of their machines did not.
  failure:
    text: >
      The paper comes back unread, with a note about proper channels. He folds it small and uses it to wedge
      the truck's door.
    edges: [reinforced]
    because: This is the force that Private Mbeki-Lund tried to warn you about.
