title: Off the timetable
slot: aftermath
when:
  conflicts: [siege]
  act: 2
text: >
  The guns have stopped keeping hours. On your way home through the wards you pass a school that was at its
  lessons. In the next street a crowd has hold of an elderly man in the Host's grey, who walked in through the
  wire this morning. He is Renk, the master gunner who was always so punctual. He has been replaced. "I know
  how the new man thinks," he keeps saying. A woman has brought a clothes line.
options:
  - id: vouch
    label: Tell them what his punctuality was for.
    needs: { flag: timetable-kept }
    success:
      text: >
        It takes a while to sink in. The woman asks why he fired at all, and he has no answer. But she coils
        up her line.
      front: -1
      remember:
        flag: renk-sheltered
        text: You saved Renk from the wards he had shelled, and he ran their sirens.
  - id: own
    label: Tell them whose attack got him replaced.
    needs: { flag: timetable-used }
    success:
      text: >
        They let go of him and turn round. You stand there for all of it. Afterwards Renk draws you the new
        gun positions.
      goodwill: -2
      edges: [marked]
      because: Renk drew you the Host's new positions from memory.
      remember:
        flag: renk-sheltered
        text: You took the blame for the broken timetable, and Renk lived.
  - id: predict
    label: Have him call the next shell, and check his sums.
    check: { field: physics, approach: reason, hard: true }
    success:
      text: >
        "The gasworks, in four minutes." You clear it in three. The crowd marches him to the siren tower and
        sits him down.
      goodwill: 1
      remember:
        flag: renk-sheltered
        text: Renk lived, and spent the siege predicting his successor's shells.
    failure:
      text: >
        He is out by one street, the one that you sent people to. You cannot get to him after that.
      goodwill: -1
    critical:
      text: Between you, you reduce the new man's whims to a table that fits on a ration card.
      goodwill: 1
      front: -1
      remember:
        flag: renk-sheltered
        text: Renk lived, and spent the siege predicting his successor's shells.
  - id: pass
    label: Go and help to dig at the school.
    success:
      text: >
        You lift roof beams until dark and bring out six alive. When you come back along the street, it is
        empty and very tidy.
      goodwill: 2
improvised:
  hard: true
  success:
    text: Renk is handed to the Assembly, bruised, and asks for a map and a pencil.
    edges: [marked]
    because: Renk has marked the Host's positions on your map.
  failure:
    text: The crowd closes up against you. It has waited a long time to meet a gunner.
    goodwill: -1
