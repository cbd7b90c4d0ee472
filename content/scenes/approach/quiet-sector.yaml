title: The quiet sector
slot: approach
weight: 3
when:
  biomes: [trenches]
text: >
  Both sides shell the same empty field at noon, and have done for a year. There is a path between the wires,
  and a shared pump. The sergeant who holds this stretch for {patron} looks at your mechs as if you had
  brought a disease. "I've not lost a man since spring," she says. "Nor has he, over there. You'll go through,
  and you'll go home, and we'll be here." Across the way, washing is being taken in.
options:
  - id: arrange
    label: Ask to meet her opposite number at the pump.
    check:
      field: persuasion
      speciality: diplomacy
      approach: bargaining
      hard: true
      items: [extra-rations]
    success:
      text: >
        He is a tired man with a bucket. It is agreed that you will pass during the noon shelling, and that
        you must have come through some other sector.
      goodwill: 1
      edges: [forward]
      because: Two sergeants agreed not to see you cross.
    failure:
      text: >
        He has been replaced, as of this morning, by a keen lieutenant. By dusk the guns have been moved off
        the empty field.
      alarm: 1
      goodwill: -1
      remember:
        flag: truce-broken
        text: The quiet sector's truce ended on the day you came.
    critical:
      text: >
        He has a brother-in-law in the position you are to attack. Messages go up and down. A battle is agreed
        on, with a great deal of smoke, and both reports are written in advance.
      edges: [avoided]
      because: The battle was arranged at the pump, and took place only on paper.
  - id: theatre
    label: Stage a ferocious attack that hurts no one.
    check: { field: weapons, speciality: heavy, approach: caution, hard: true, items: [defilade] }
    success:
      text: >
        You put forty rounds into a latrine that they wanted moved. Both sergeants are commended, and a
        machine is sent from your objective to shore up the line.
      edges: [thinned]
      because: One of their machines was drawn off by a sham attack.
    failure:
      text: >
        One round falls short. It is very quiet afterwards, and then a man over there begins calling a name.
      alarm: 1
      goodwill: -1
      remember:
        flag: truce-broken
        text: A round of yours fell short and ended a year's truce.
  - id: through
    label: Go straight across. They will not be ready.
    success:
      text: >
        They are not. One of them actually waves. Behind you the sergeant is telling her men to put their
        helmets on, and some have to go and look for them.
      goodwill: -2
      edges: [surprise, forward]
      because: You crossed a sector where no one expected to be shot at.
      remember:
        flag: truce-broken
        text: You broke a year's truce because it was the shortest way.
  - id: detour
    label: Go round by a sector that is already ruined.
    success:
      text: >
        It costs you half a day. The sergeant says nothing, but when you open your locker there is a crate of
        spares in it, with enemy markings.
      repairs: 1
      edges: [rushed]
      because: You went round to leave a truce unbroken.
improvised:
  hard: true
  success:
    text: >
      The sergeant goes out to the pump and comes back. "They'll be having a kit inspection at three," she
      says. "Facing the other way."
    edges: [forward]
    because: Their front line was looking the other way by arrangement.
  failure:
    text: >
      A staff officer on the far side happens to have his glasses up. Now they will have to shoot, and they
      do.
    damage: 2
    alarm: 1
