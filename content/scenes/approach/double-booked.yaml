title: Double-booked
slot: approach
mood: twist
text: >
  A mech is already waiting at your start line, patched in five colours, with a kettle bolted to the shoulder.
  Its pilot, Odile Bassey, sends you a copy of her contract. It is your contract. {Patron} has hired you both
  for the same job, and clause nine pays whoever gets there first. "I have two payments left on this thing,"
  she says. "So I'm afraid I am going to be difficult."
options:
  - id: split
    label: Work out a split that she can live on.
    check:
      field: persuasion
      speciality: professional
      approach: bargaining
      hard: true
      items: [extra-rations]
    success:
      text: >
        She takes a third and the salvage, and insists on shaking hands, mech to mech. It takes some lining
        up.
      edges: [ally]
      because: Odile Bassey is in for a third and the salvage.
      bond: { id: odile-bassey, name: "Odile Bassey, freelancer", fields: [mechanics, criminal] }
      remember:
        flag: bassey-dealt-fairly
        text: You shared a contract with Odile Bassey when you could have cut her out.
    failure:
      text: >
        She listens, nods, and asks for a moment to consider. She uses it to set off at a run with all her
        lamps on.
      alarm: 1
      edges: [rushed]
      because: Odile Bassey went ahead of you and woke the whole position.
  - id: clause
    label: Search the contract for a way to get paid twice.
    check: { field: information-systems, approach: reason, hard: true, difficulty: 1, items: [omnihook] }
    success:
      text: >
        A dead heat pays both parties in full. Bassey reads the line three times. "Shoulder to shoulder,
        then," she says, and throws in her spare parts.
      repairs: 1
      edges: [ally]
      because: Odile Bassey means to finish exactly level with you.
      remember:
        flag: bassey-dealt-fairly
        text: You found the clause that paid off Odile Bassey's mech.
    failure:
      text: >
        Your query alerts the accounts office, which cancels her contract and trims your supplies to cover the
        fee. She leaves without a word.
      repairs: -1
  - id: race
    label: Race her for it.
    check: { mech: agility, opposed: 1 }
    success:
      text: >
        You take the last corner on one foot. She pulls up, swearing with real gift, and leaves you well up
        the field.
      edges: [forward]
      because: You raced a freelancer here, and won.
    failure:
      text: >
        She knows a gap that fits her mech exactly. It does not fit yours, and the others have to go round.
      damage: 2
      edges: [scattered]
      because: A race with a freelancer left the squad strung out.
  - id: misdirect
    label: Concede, and recommend the front entrance.
    needs: { trait: deceptive }
    success:
      text: >
        She thanks you warmly. Some minutes later you see the flashes begin, and a good part of the garrison
        hurrying towards them. You never see her come out.
      edges: [thinned, surprise]
      because: They are busy with the freelancer you sent to the front door.
      remember:
        flag: bassey-betrayed
        text: You sent Odile Bassey into the guns to draw them off.
improvised:
  hard: true
  success:
    text: >
      Bassey laughs until she coughs. "All right. This once." She stows the kettle and falls in on your flank.
    edges: [ally]
    because: Odile Bassey has agreed to work with you, this once.
  failure:
    text: >
      "Lovely talking to you," says Bassey, already moving. She is neither as quick nor as stealthy as she
      believes.
    alarm: 1
