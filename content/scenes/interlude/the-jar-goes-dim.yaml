title: The jar goes dim
slot: interlude
mood: quiet
when:
  asset: lamplighters
text: >
  The lamplighters in the jar have been fading for a week. They still flicker at every footstep for half a
  mile, and have saved you more than once, but three are lying on the bottom now, and the rest no longer keep
  time with each other. You have tried sugar, meat and a warm sock. Just now, as the guns stopped, they all
  crawled to one side of the glass. It is the side that faces the place where you found them.
options:
  - id: feed
    label: Find out what they are missing.
    check: { field: xenobiology, approach: empathy, hard: true, items: [survival-kit] }
    success:
      text: >
        It is company. You tap out the beat of a great swarm on the lid, and they brighten and join in. Then
        they show you every foot that is moving up ahead.
      edges: [marked]
      because: Your lamplighters, restored, felt the enemy's every step.
    failure:
      text: >
        You try copper. By the time you see your mistake there is one left, and then it is just a jar.
      lose: lamplighters
    critical:
      text: >
        They need to be set on the ground now and then, to hear the others. You do so, and something answers
        from a long way down, all round the enemy's feet.
      edges: [marked, surprise]
      because: The floor has been flickering under the enemy, and they do not like it.
  - id: pulse
    label: Rig a pacemaker for them from a suit battery.
    check: { field: electronics, approach: reason, hard: true }
    success:
      text: >
        They fall in with it gratefully. So, after a while, does your own heart, and you get the first real
        rest in days.
      restore: true
    failure:
      text: The pacemaker keeps excellent time on the enemy's detectors too.
      alarm: 1
  - id: free
    label: Send them home with the next stretcher party.
    success:
      text: >
        A bearer from {locals} takes the jar inside her coat, and promises to tip it out in the right spot.
        The cockpit is very dark.
      lose: lamplighters
      goodwill: 2
  - id: last
    label: Shake the jar. You need one more reading.
    success:
      text: >
        They blaze up in terror, and you have never had so clear a picture. It lasts about a minute.
      lose: lamplighters
      edges: [marked, dug-in]
      because: The last light of your lamplighters showed you the enemy, and where to dig.
improvised:
  hard: true
  success:
    text: One by one they pick up the beat again. You wedge the jar where it can see out.
    restore: true
  failure:
    text: They go on fading. You watch them when you should be watching the way ahead.
    edges: [ambushed]
    because: You were looking at a jar.
