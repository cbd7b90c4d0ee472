title: Harvest leave
slot: interlude
when:
  conflicts: [secession]
  act: 2
text: >
  An enemy corporal has crawled up to your foot and plugged into the infantry telephone. He has an upland
  accent you could stand a spoon in. "Wil Dunnock, Fourth Rifles. Our barley's been ready nine days and
  there's only Mam. There's sixty of us the same. We're not deserting, mind. We'd want to be back by Monday."
  He would like to be captured, with his friends, and then to escape.
options:
  - id: socks
    label: Ask whether the socks fitted.
    needs: { flag: letters-carried }
    success:
      text: >
        "That was you?" He goes away, and comes back with a hundred and forty. They leave their heavy gun with
        you for safe keeping.
      edges: [thinned, sabotaged]
      because: The Upland Rifles have gone harvesting, and left their gun with you.
      remember:
        flag: rifles-harvested
        text: You captured the Upland Rifles for a weekend, so that they could get the barley in.
  - id: stage
    label: Stage a defeat that their officers will believe.
    check: { field: demolition, approach: guile, hard: true, items: [sound-system] }
    success:
      text: >
        It is all flash and bangs, and some of them overact. Sixty prisoners march off towards the uplands,
        carrying their own scythes.
      edges: [thinned]
      goodwill: 1
      because: Sixty of the enemy are away getting the barley in.
      remember:
        flag: rifles-harvested
        text: You captured the Upland Rifles for a weekend, so that they could get the barley in.
    failure:
      text: >
        One charge goes off a full minute after they have surrendered. A captain from the capital comes to
        look, with friends.
      edges: [reinforced]
      because: A suspicious captain has called up troops who were not born here.
    critical:
      text: It looks so dreadful that the next unit along withdraws as well.
      edges: [thinned, time]
      goodwill: 1
      because: The enemy believes that you wiped out sixty men in a minute.
      remember:
        flag: rifles-harvested
        text: You captured the Upland Rifles for a weekend, so that they could get the barley in.
  - id: keep
    label: Capture them, and do not let them escape.
    success:
      text: >
        They stack their rifles cheerfully. It is only when the lorries turn away from the hills that Dunnock
        looks back at you.
      edges: [thinned]
      alarm: -1
      goodwill: -2
      because: Sixty of the enemy surrendered to you on a promise.
  - id: early
    label: Ask which slope the barley is on.
    needs: { background: farmer }
    success:
      text: >
        North-facing, and you tell him it will stand another week if the neighbours take the low field first.
        He is so relieved that he chats about the sentries.
      edges: [marked]
      goodwill: 1
      because: Corporal Dunnock talked barley with you, and a good deal else.
improvised:
  hard: true
  success:
    text: The sixty are mislaid for the weekend, and the barley comes in.
    goodwill: 1
  failure:
    text: A sergeant calls the roll early. Dunnock unplugs and runs.
    alarm: 1
