title: A cracked tenor
slot: approach
when:
  arc: { voice: believer, step: 1 }
text: >
  The enemy's outpost has a bell for an alarm, looted from somewhere and hung on a girder. A sentry tests it
  with a spanner, and the note reaches you through your pickups. {mate} makes a small noise. "That's Patience.
  She was cast at our house. I rang her sister for twelve years, until I picked up a gun and they took my rope
  away." The plan was to put a shell through it. "Of course," {mate} says. "Only not the lip, if you can help
  it."
options:
  - id: muffle
    label: Creep in and tie up the clapper.
    check:
      {
        field: infiltration,
        speciality: stealth,
        approach: caution,
        hard: true,
        dangerous: true,
        items: [camo-cloth],
      }
    success:
      text: >
        {mate} talks you through the knot, which is used for funerals. When the alarm is raised it makes a
        sound like a dropped cushion.
      edges: [surprise]
      because: The enemy's alarm bell has been muffled for a funeral.
    failure:
      text: Your helmet touches the rim. She has a lovely voice, and it lasts for nearly a minute.
      alarm: 2
    critical:
      text: >
        You muffle her and copy the inscription. {mate} can send it to the abbess as an excuse for writing,
        and hums all the way to the start line.
      edges: [surprise]
      restore: true
      because: The enemy's alarm bell never spoke.
  - id: shot
    label: Cut the hanger with one round, and spare the bell.
    check: { field: weapons, approach: patience, hard: true, items: [scope] }
    success:
      text: >
        She drops a metre into a heap of sandbags and sits there, dumb and whole. The sentry blames the bolt.
      alarm: -1
    failure:
      text: >
        You hit the lip. {mate} says that it could not be helped, and blesses your next magazine with
        particular care.
      alarm: 1
  - id: ring
    label: Let {mate} ring the all-clear on her, with pebbles.
    by: mate
    check: { mech: agility, difficulty: 1 }
    success:
      text: "{mate} flicks them from three hundred metres, in perfect time. The duty watch goes to bed."
      edges: [thinned]
      because: One of the enemy heard the all-clear, and turned in.
    failure:
      text: >
        Habit wins. What {mate} rings is the call to morning prayer, and the whole garrison gets up.
      alarm: 1
  - id: shell
    label: Keep to the plan.
    success:
      text: >
        It is a good, quiet hit. {mate} picks up a piece the size of a biscuit as you pass, and keeps it. The
        people who used to hear her will want to know who fired.
      goodwill: -1
      edges: [surprise]
      because: The alarm bell was destroyed before it could be struck.
improvised:
  hard: true
  success:
    text: The bell stays silent and in one piece. {mate} lays a steel palm on her in passing.
    alarm: -1
  failure:
    text: >
      She rings, and goes on ringing. "He's pulling it all wrong," says {mate}, arming everything.
    alarm: 1
