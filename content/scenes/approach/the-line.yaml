title: Quality control
slot: approach
when:
  biomes: [hangar]
text: >
  Nobody told this end of the works about the war. The line is still running in the dark, building harvesters,
  and at the far end a second line is taking them apart for want of orders. An inspection arm glides down,
  looks you over and sticks a red label on your chest. "Unit deviates from drawing," says the ceiling, with
  something like joy. "Oh, in so many ways. Please step on to the belt."
options:
  - id: belt
    label: Step on to the belt, and jump off in time.
    check: { mech: agility, difficulty: 1 }
    success:
      text: >
        You are washed, greased and tightened all over, and carried under the enemy's floor. You step off just
        ahead of the station that fits the threshing drum.
      repairs: 1
      edges: [forward]
      because: You rode in on the harvester line.
    failure:
      text: >
        You leave it one station too late. It takes your armor off very neatly, and has the seat half on
        before you tear loose.
      damage: 5
  - id: order
    label: Give the poor thing an order to fill.
    check: { field: artificial-intelligence, approach: empathy, hard: true, items: [omnihook] }
    success:
      text: >
        You order sixty harvesters, for delivery to the far bay at once. The ceiling asks you to say it again.
        They roll out nose to tail, a moving wall.
      edges: [dug-in, surprise]
      because: Sixty harvesters have just been delivered to the battlefield.
    failure:
      text: >
        It asks for a purchase number. When you cannot give one, it rings the site's new management to check.
      alarm: 1
    critical:
      text: >
        It has waited four years for a customer. You get the harvesters, and an account in good standing at
        every works the company owns.
      edges: [dug-in, surprise]
      because: Sixty harvesters have just been delivered to the battlefield.
      asset: { id: factory-account, name: A factory account, fields: [engineering, electronics] }
  - id: report
    label: Report some even worse units in the next bay.
    needs: { trait: witty }
    success:
      text: >
        You describe the enemy's machines, with feeling. The arm trembles and hurries off along its rail.
        Presently there is shouting, and the whine of a nut runner.
      edges: [thinned]
      because: One of their machines has been recalled by the factory.
  - id: stop
    label: Pull the main breaker and help yourself to parts.
    success:
      text: >
        "But I haven't fin," says the ceiling. The bins are full of good bearings. The silence, after four
        years, brings a patrol to see what is wrong.
      repairs: 1
      alarm: 1
improvised:
  hard: true
  success:
    text: >
      The arm hesitates, then covers the red label with a green one. Every door between here and despatch
      opens for you.
    edges: [time]
    because: The factory has passed you as fit and opened all its doors.
  failure:
    text: >
      "Unit is also faulty," the ceiling says tenderly, and six more arms come down to help.
    damage: 3
