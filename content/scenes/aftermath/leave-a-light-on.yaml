title: The homing beacon
slot: aftermath
when:
  facts: [lost]
text: >
  The rally point has a beacon, so that stragglers can find it. Fourteen went missing when the line broke, and
  nine have come in. It has been fifty minutes since the last. The enemy can hear the beacon as well as
  anybody, and the hauler's pilot has her hand on the switch and is looking at you. On the very edge of the
  band there is a clicking that might be a thumb on a broken radio.
options:
  - id: hold
    label: Leave it on for another hour.
    success:
      text: >
        Two more come in, one carrying the other. The enemy arrives in time to follow your hauler most of the
        way home.
      goodwill: 2
      edges: [ambushed]
      because: The enemy followed your beacon, and has watched you ever since.
  - id: off
    label: Switch it off.
    success:
      text: >
        The clicking goes on for a while. You get clean away, and {enemy} has no idea where you will turn up
        next.
      goodwill: -1
      edges: [surprise]
      because: You vanished after the last defeat, and the enemy has lost track of you.
  - id: bearing
    label: Get a bearing on the clicks.
    check: { field: physics, approach: patience, hard: true, items: [personal-drone] }
    success:
      text: >
        It is an echo, and you work back to what it is bouncing off. All five are in a pipe, four hundred
        metres away, taking turns with the thumb.
      goodwill: 2
    failure:
      text: >
        It is a loose wire, tapping. By the time you have found that out, the hauler has had to go, and you
        walk.
      edges: [rushed]
      because: You walked home from the last fight, and are still behind.
    critical:
      text: >
        You find all five. They have spent the afternoon lying under the enemy's command post, and were paying
        attention.
      goodwill: 2
      edges: [marked]
      because: Five stragglers overheard the enemy's plans.
  - id: search
    label: Kill the beacon, and go and look on foot.
    check: { field: survival, approach: endurance, hard: true, dangerous: true, items: [sleeping-bag] }
    success:
      text: >
        You think where you would crawl to, and they are there. Three are alive. You drag the worst of them
        back, wrapped in what you have.
      goodwill: 2
    failure:
      text: You find a radio, with nobody near it. Then you have to be found yourself.
      goodwill: -1
improvised:
  hard: true
  success:
    text: Three more are brought in before the doors close. The pilot counts them twice.
    goodwill: 1
  failure:
    text: Shells begin to feel their way towards the beacon, and the pilot decides for you.
    goodwill: -1
