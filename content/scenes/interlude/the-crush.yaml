title: The crush
slot: interlude
when:
  facts: [lost]
text: >
  Everybody who saw you fall back has had the same idea, and they have all arrived at one freight gate. There
  are porters, stretchers, a field bakery and most of a battalion. The gate opens inward. Those at the front
  cannot get it open for the weight of those behind, and those behind can hear the enemy. From the cockpit you
  can see ripples crossing the crowd, and a place near the hinge where the heads have stopped moving.
options:
  - id: voice
    label: Make the back of the crowd stand still.
    check: { field: intimidation, approach: conviction, hard: true, items: [sound-system] }
    success:
      text: >
        You are briefly more frightening than the enemy. They give a yard, the gate swings, and the people by
        the hinge are lifted out breathing.
      goodwill: 2
    failure:
      text: >
        They take it for the attack, and surge. The gate gives way eventually. You pick your way through
        afterwards.
      goodwill: -2
    critical:
      text: >
        They stop, and form fours. A crew who had abandoned their mech look at one another and go back for it.
      goodwill: 1
      edges: [ally]
      because: You stopped a rout, and some of it has turned round.
  - id: lanes
    label: Break it into lanes, like any closing time.
    needs: { background: security }
    success:
      text: >
        You never push a crowd; you give it corners. Three crates and a rope take the weight off the front,
        and the whole lot is through in six minutes.
      goodwill: 1
      edges: [time]
      because: You cleared the gate in six minutes.
  - id: wedge
    label: Drop a barricade in to split the pressure.
    needs: { item: defilade }
    success:
      text: >
        It springs open like a rock in a stream. In its lee a corporal finds room to draw the bolt. They bring
        it back to you, with several more.
      goodwill: 1
      edges: [dug-in]
      because: The people from the gate have built you a barricade.
  - id: turn
    label: Walk back towards the enemy, where all can see.
    success:
      text: >
        If the cavalry is going that way, there cannot be such a hurry. The crowd loosens. You meet the
        pursuit's scouts sooner than you would have liked.
      goodwill: 2
      damage: 3
      alarm: 1
improvised:
  hard: true
  success:
    text: The gate comes open, and the crowd drains through it, leaving a great many shoes.
    goodwill: 1
  failure:
    text: It clears in the end, by itself. You are the last through, and very late.
    edges: [rushed]
    because: You were stuck behind a rout.
