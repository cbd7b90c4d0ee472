title: The kennel
slot: interlude
when:
  facts: [won]
text: >
  At the back of the captured post is a sealed pen, and in it is what the enemy has been using to find mechs.
  It is the size of a pony, plated like a woodlouse, and needs no air that you can discover. It smells
  reactors. It has been kept hungry, and there are prod burns all round its mouth. A bowl by the door says
  PRINCESS. It has pressed itself against the side of the pen that is nearest to you.
options:
  - id: feed
    label: Work out what it eats, and offer some.
    check: { field: xenobiology, approach: empathy, hard: true, items: [extra-rations] }
    success:
      text: >
        Spent fuel, warm. It takes the pellet from your fingers with enormous care. Then it points, rigid, at
        each reactor in the district in turn.
      edges: [marked]
      because: Princess has smelled out every enemy reactor.
    failure:
      text: It eats the offering, the tongs, and some of the arm.
      damage: 4
    critical:
      text: >
        It eats, rolls into a ball against your foot, and sleeps. When you move off, it comes too, casting
        about for its old masters.
      edges: [marked, thinned]
      because: Princess has found the enemy, and the one who had the prod has run.
  - id: sit
    label: Go in and sit down with your back to it.
    needs: { background: outlander }
    success:
      text: >
        You were taught that before you could read. After a time something heavy leans on you. When you open
        the pen it shows you the way it would go, if it did not want to be seen.
      edges: [forward]
      restore: true
      because: You followed Princess along a way that no patrol knows.
  - id: loose
    label: Open the pen from a distance.
    success:
      text: >
        It goes off towards the enemy's lines at the speed of a tram. You hear later that it ate two
        generators belonging to {locals} on the way.
      edges: [surprise]
      goodwill: -1
      because: Something hungry has just been through the enemy's lines.
  - id: shoot
    label: Put it down, before they get it back.
    success:
      text: >
        It keeps its face against the glass, towards the warmth. There will be nothing to track you with now.
      alarm: -2
improvised:
  hard: true
  success:
    text: It curls up and loses interest in reactors, yours included.
    alarm: -1
  failure:
    text: It begins to call, on a frequency that its handlers carry.
    alarm: 1
