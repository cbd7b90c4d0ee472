title: Returned with queries
slot: approach
mood: twist
when:
  asset: enemy-stamp
text: >
  A small enemy truck is waiting on your route with its flap down. The corporal beside it has been looking for
  you for weeks. Everything bearing Quartermaster-Sergeant Obuya's stamp is charged to her unit, and since you
  have the stamp, you are her unit: the 14th Forward Stores. He has your back pay, your winter socks, and an
  order to report for inspection at the position that you are about to attack. He has not once looked up from
  his clipboard.
options:
  - id: report
    label: Report for inspection.
    check:
      { field: etiquette, speciality: military, approach: daring, hard: true, items: [reactive-clothing] }
    success:
      text: >
        You are waved through two gates, and told off for the state of your markings. They park you behind the
        guns.
      edges: [forward, surprise]
      because: You were admitted as the 14th Forward Stores.
    failure:
      text: >
        The inspecting officer served with Obuya, and asks after her. You get out, but the stamp stays on his
        desk.
      lose: enemy-stamp
      alarm: 2
    critical:
      text: >
        You pass, with a commendation, and are asked to take their main gun's ammunition away for counting.
      edges: [forward, surprise, sabotaged]
      because: The 14th Forward Stores passed inspection and took the shells away.
  - id: indent
    label: Indent for one mech, to be delivered elsewhere.
    check: { field: criminal, speciality: forgery, approach: bargaining, hard: true }
    success:
      text: >
        He says that it will have to come out of today's garrison. You say that you quite understand.
      edges: [thinned]
      because: One enemy machine has been transferred to a unit that does not exist.
    failure:
      text: You use the form for a mess tin. He corrects it, and at last looks up.
      alarm: 1
  - id: socks
    label: Sign for the pay and the socks.
    success:
      text: >
        They are wonderful socks. There is a crate of spares as well. He notes the time and place of delivery,
        as he must.
      repairs: 1
      restore: true
      alarm: 1
  - id: close
    label: Hand in the stamp, and disband the unit.
    success:
      text: >
        He is deeply relieved. A disbanded unit is entitled to an unhindered passage to the rear, and he does
        not specify whose.
      lose: enemy-stamp
      alarm: -2
      edges: [time]
      because: You have a chit for unhindered passage.
improvised:
  hard: true
  success:
    text: The corporal ticks you off as present and correct, and leaves a crate.
    repairs: 1
  failure:
    text: >
      The corporal posts the 14th Forward Stores as deserters. A party is sent out to arrest you.
    edges: [reinforced]
    because: The enemy's provosts are coming to arrest a stores unit.
