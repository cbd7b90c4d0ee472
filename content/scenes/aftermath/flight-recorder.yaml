title: What the wreck knows
slot: aftermath
party: pair
when:
  facts: [lost, mech-lost]
  biomes: [city, trenches, hangar, marsh, badlands]
text: >
  The recovery crew got most of your fallen mech away. They did not get the head, which lies where it
  rolled, four hundred metres inside what is now the enemy's ground. It holds the squad's ciphers and every
  route that you have ever walked. Through the glass you can see that their salvage gang has rigged a lamp
  over it and knocked off to eat. One of them is using the jaw as a bench.
options:
  - id: creep
    label: Go in on foot and pull the core.
    check:
      field: infiltration
      speciality: stealth
      approach: caution
      items: [camo-cloth, reactive-clothing]
      hard: true
      lethal: true
    success:
      text: >
        You work with his boots dangling beside your ear. The core comes out, and you leave a ration brick
        of the same size in the slot. They waste a week on it.
      edges: [time, surprise]
      because: The enemy's codebreakers have spent a week on a ration brick.
    failure:
      text: >
        The core gives a cheerful chime as it unseats. You have time to throw it into a burning wreck before
        the lamp swings round and they all pile on.
      capture: true
  - id: wake
    label: Wake the head by radio and feed it lies.
    check: { field: hacking, approach: guile, items: [omnihook], hard: true }
    success:
      text: >
        One eye lights up, unnoticed. You fill it with routes that you will never take and a supply dump
        that does not exist.
      edges: [thinned]
      because: One of their machines is away guarding a route that you invented.
    failure:
      text: >
        The head wakes, recognises you, and says so, loudly, with your position. Then it politely unlocks
        itself for the salvage gang.
      edges: [ambushed]
      because: The enemy has read your squad's recorder.
    critical:
      text: >
        It takes the lies, and leaves a door open. When they plug it into their own network, you are waiting
        inside.
      edges: [thinned]
      because: One of their machines is away guarding a route that you invented.
      asset:
        id: talking-head
        name: A back door in a captured head
        fields: [hacking, information-systems]
  - id: shoot
    label: Put one round through the core from here.
    check: { field: weapons, speciality: military, approach: patience, items: [scope], hard: true }
    success:
      text: >
        You wait until he gets up for more tea. The head jumps, and its secrets go out of the back. The gang
        tell everyone what sort of shot you are.
      edges: [surprise]
      because: The enemy has heard about a shot you made, and is keeping its head down.
    failure:
      text: >
        You hit the lamp. By the time you can see again they have dragged the head under cover, and they
        know now that it is worth having.
      edges: [ambushed]
      because: The enemy has read your squad's recorder.
  - id: rekey
    label: Leave it. Change every cipher and route you have.
    success:
      text: >
        It takes days, and you have to go round to each household among {locals} that the old routes would
        betray. They appreciate being told.
      goodwill: 1
      edges: [scattered]
      because: The new routes and ciphers are still strange to you all.
improvised:
  hard: true
  success:
    text: >
      When the gang comes back from its meal there is nothing in the head worth reading. They report that
      there is, to save face, and make something up.
    edges: [forward]
    because: The enemy is watching routes that its own salvagers made up.
  failure:
    text: >
      The head leaves on a flatbed, under guard, facing backwards. It seems to look at you for a long way.
    edges: [ambushed]
    because: The enemy has read your squad's recorder.
