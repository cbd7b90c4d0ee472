title: Running cold
slot: interlude
mood: quiet
when:
  facts: [lost]
text: >
  To get away you dumped your coolant and shut down, and now the squad is lying up in a dead refrigeration
  plant, where the enemy's heat sensors cannot pick you out. Frost is growing on the inside of the canopies.
  It will be an hour before it is safe to start anything. {mate} has stopped shivering, and has begun to
  explain, slowly and sensibly, that {mate.they} {mate.is/are} too warm and might get out for a walk.
options:
  - id: warm
    label: Get across to that cockpit and share your heat.
    check: { field: survival, approach: endurance, hard: true, items: [sleeping-bag] }
    success:
      text: >
        It is a seat for one. You rub {mate.their} hands and make {mate.them} list everybody {mate.they}
        {mate.has/have} ever disliked. Around the fortieth, the shivering comes back.
      restore: true
      alarm: -1
    failure:
      text: >
        Now there are two of you feeling sleepy. A reactor has to be lit after all, and it is a while before
        your fingers work.
      edges: [ambushed]
      because: You are still stupid with cold.
    critical:
      text: >
        You get the whole squad into one heap. It is the best sleep that any of you has had in weeks, and the
        search goes by overhead.
      restore: true
      alarm: -2
  - id: winter
    label: Do what you did in the second winter.
    needs: { background: colonist }
    success:
      text: >
        Ration wrappers inside the suit, a candle under a tin, and a song with a verse for each toe. You lost
        nobody that year, and you do not now.
      restore: true
      alarm: -1
  - id: light
    label: Start one reactor, and let them see it.
    success:
      text: "{mate} cries with the pain of thawing. Far off, several engines change their note."
      alarm: 1
      restore: true
  - id: wait
    label: Lock that hatch from outside, and wait out the hour.
    success:
      text: >
        {mate} asks politely to be let out, and then stops asking. The search gives up. It takes a long time
        afterwards to get {mate.them} moving.
      alarm: -2
      edges: [rushed]
      because: One of you had to be thawed out.
improvised:
  hard: true
  success:
    text: "{mate} says a short, clear word about the cold, and you know that it will be all right."
    restore: true
  failure:
    text: "{mate} gets the hatch open, and the puff of warm air shows on every sensor for a mile."
    alarm: 1
