title: The Fourth decline
slot: interlude
mood: twist
when:
  conflicts: [secession]
  act: 3
text: >
  The Fourth Upland Rifles have been ordered to burn their own valley, and have sat down. Now they are locked
  in a freight shed within sound of your radios, while a provost from the capital draws every tenth name from
  a helmet. Corporal Wil Dunnock has a transmitter in his boot. "We're not asking to join your republic," he
  whispers. "Half of us think it's daft. Only he's up to the letter D."
options:
  - id: monday
    label: Tell the provost you have come for your prisoners.
    needs: { flag: rifles-harvested }
    success:
      text: >
        They were captured at harvest and never exchanged; you have the list. He cannot shoot another power's
        prisoners. They march out, and some keep marching, beside you.
      edges: [ally]
      goodwill: 2
      because: The Fourth Upland Rifles have come home.
  - id: mothers
    label: Ring round the mothers. You have the addresses.
    needs: { flag: letters-read }
    success:
      text: >
        You have to explain how you know them. Then three hundred women are on the provost's channel, and he
        is a man who had a mother.
      front: -1
      goodwill: -1
  - id: wall
    label: Take the back wall off the shed.
    check: { mech: hull, difficulty: 1 }
    success:
      text: >
        It peels like a tin. They pour out round your ankles, and the provost's guns get one good look at your
        back.
      goodwill: 2
      damage: 3
    failure:
      text: >
        It is the wrong wall. Most of them get out in the confusion, and you take the fire meant for the rest.
      goodwill: 1
      damage: 5
      alarm: 1
    critical:
      text: The wall falls on the provost's mech. Dunnock stops to collect the helmet, and the names.
      goodwill: 2
      edges: [thinned]
      because: The provost's machine is under a wall.
  - id: wait
    label: Let it happen, and let the uplands hear it.
    success:
      text: >
        You relay the boot to every kitchen on {planet}. No district takes the pardon after that. Mrs Dunnock
        has one question for you, and you are careful never to meet her.
      front: -2
      goodwill: -3
improvised:
  hard: true
  success:
    text: The draw is abandoned. The Rifles are disarmed and sent to the rear, all of them.
    edges: [thinned]
    because: The Fourth Rifles have been taken out of the line.
  failure:
    text: The provost hears you coming, and hurries.
    goodwill: -1
    alarm: 1
