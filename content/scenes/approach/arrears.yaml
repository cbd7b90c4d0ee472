title: Arrears
slot: approach
when:
  conflicts: [siege]
  act: 3
text: >
  The Host's soldiers have elected a delegate, and she wants a word before you start. Bombardier Sefa Tuiloma
  has her pay book open against the camera: three years of stamps, and no signatures. "We hear there's a fleet
  coming," she says. "So it's storm the place this week or go home with nothing. I've two kids who won't know
  me. Give me something I can take back to the lads, or get out of the road."
options:
  - id: ladder
    label: Ask if she has seen the stepladder.
    needs: { flag: vaults-shown }
    success:
      text: >
        "We hoped it was a trick." You tell her how many steps there are. She shuts the book, and her battery
        stays in bed.
      edges: [thinned, sabotaged]
      because: Tuiloma's gunners know that the vaults are empty, and have downed tools.
  - id: renk
    label: Put her old master gunner on the line.
    needs: { flag: renk-sheltered }
    success:
      text: >
        Renk asks after her children by name. Then he reads her the register of the school. She does not
        interrupt.
      front: -1
  - id: bond
    label: Offer the Claimant's own estates as their pay.
    check: { field: persuasion, speciality: professional, approach: bargaining, hard: true }
    success:
      text: >
        You have no right to, but she knows where his silver is kept, and it is a good deal nearer than the
        city.
      edges: [thinned]
      because: Some of the Host has gone to call on the Claimant's baggage train.
    failure:
      text: >
        "More paper," she says. She takes your offer back to the lads, and it makes them very angry.
      alarm: 1
      edges: [reinforced]
      because: Your offer insulted the Host, and its reserves have volunteered.
    critical:
      text: She has it in writing, and brings her own machine over to protect the investment.
      edges: [ally, thinned]
      because: Bombardier Tuiloma now has a stake in your winning.
  - id: road
    label: Tell her that you will be in the road.
    success:
      text: >
        "Fair enough." She gives you a quarter of an hour to get settled, as one unpaid professional to
        another.
      edges: [dug-in]
      alarm: 1
      because: Tuiloma gave you time to pick your ground.
improvised:
  hard: true
  success:
    text: She takes it back to the lads, and the argument lasts most of the day.
    edges: [time]
    because: The Host's soldiers are holding a meeting.
  failure:
    text: She puts the pay book away in her breast pocket, and buttons it.
    alarm: 1
