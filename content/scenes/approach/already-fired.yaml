title: Already fired
slot: approach
mood: twist
text: >
  {contact} has been going through a predecessor's desk. Five months ago, it appears, {patron} paid a passing
  freighter to throw a tonne of iron at {place} from the outer system. The plan was cancelled, but the iron
  could not be. It arrives today. "It will either be a great help or land on your start line," {contact.they}
  {contact.says/say}. "The paperwork has had coffee on it."
options:
  - id: orbit
    label: Recover the orbit from what is legible.
    check: { field: physics, approach: reason, hard: true }
    success:
      text: It will hit the enemy's vehicle park at six minutes past. You wait until seven.
      edges: [thinned]
      because: A tonne of iron, ordered five months ago, has just been delivered.
    failure:
      text: >
        The smudge was a seven. It misses you by the length of a street, and the squad is some time finding
        itself.
      edges: [scattered]
      damage: 2
      because: A tonne of iron landed rather near you.
    critical:
      text: >
        You get it to the metre, and telephone the nearest civilians with time to spare. They take chairs to a
        safe distance.
      edges: [thinned, surprise]
      goodwill: 1
      because: A tonne of iron has just arrived, and only you were expecting it.
  - id: behind
    label: Go in right behind it, as you would a bombardment.
    needs: { background: marine }
    success:
      text: >
        You have boarded ships that way. You hold the squad flat until the flash, and are through the debris
        while it is still going up.
      edges: [forward, surprise]
      because: You came in on the heels of the impact.
  - id: dig
    label: Get behind something thick, and wait.
    check: { field: survival, approach: caution, items: [defilade] }
    success:
      text: It lands between the armies and hurts neither. You are left with a very good position.
      edges: [dug-in]
      because: You had already dug in, against your own side's iron.
    failure:
      text: What you get behind turns out to be a tank of something.
      damage: 3
  - id: warn
    label: Warn everybody, the enemy included.
    success:
      text: >
        Both sides and all the neighbours clear out together, and watch it come down. Then there is an awkward
        walk back.
      goodwill: 2
      alarm: 1
improvised:
  hard: true
  success:
    text: It comes down somewhere harmless, and every enemy sensor turns to look.
    alarm: -1
  failure:
    text: You are still discussing it when the cockpit goes white.
    edges: [ambushed]
    because: Your sensors are still full of the flash.
