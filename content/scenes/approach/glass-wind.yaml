title: Glass wind
slot: approach
mood: twist
when:
  biomes: [badlands]
text: >
  The horizon has turned brown and is getting taller. A prospector going the other way, fast, on a six-legged
  mule, slows just enough to shout that it is a glass wind and that it took the face off her last husband.
  Blue sparks are already walking along your antennas. It will reach {place} in half an hour, and while it
  blows, nothing there will be able to see its own feet.
options:
  - id: ride
    label: Walk in with the storm.
    check: { mech: hull, difficulty: 1 }
    success:
      text: >
        It is like being sandpapered inside a drum. You arrive without a fleck of paint, bright as cutlery,
        among people who have all their shutters closed.
      edges: [surprise, forward]
      because: You walked in out of a glass wind.
    failure:
      text: >
        You lose sight of each other in the first minute. By the fifth, the grit has found its way into your
        joints.
      damage: 3
      edges: [scattered]
      because: The storm split you up.
  - id: rod
    label: Rig a wire to lead its lightning to their mast.
    check: { field: physics, approach: reason, hard: true, dangerous: true, items: [personal-drone] }
    success:
      text: >
        You send up two hundred metres of wire and let go in good time. The flash shows you every bone in the
        landscape. Something large over there catches fire.
      edges: [sabotaged]
      because: Lightning has struck their biggest gun, with your help.
    failure:
      text: >
        You let go a little late. When you can see again your boots are smoking, and the wire points back at
        you across the sand.
      alarm: 1
    critical:
      text: >
        The bolt runs through their mast and on into everything plugged into it. Every machine they have is
        left singing with static, plain as a beacon.
      edges: [sabotaged, marked]
      because: Lightning has wrecked one gun and left the rest crackling.
  - id: mule
    label: Catch up with her. That mule is lame.
    check: { field: medicine, speciality: animal, approach: empathy, hard: true, items: [medi-gel] }
    success:
      text: >
        You draw a sliver as long as a finger from the middle off foot. In return she shows you her adit,
        which comes up a stone's throw from {place}.
      goodwill: 1
      edges: [forward]
      because: A prospector's tunnel took you under the storm.
    failure:
      text: The mule has five other legs to kick with. She rides on, and leaves you to be caught in the open.
      damage: 3
  - id: nap
    label: Lie down and let the weather do the digging.
    needs: { trait: lazy }
    success:
      text: >
        You have the best sleep of the campaign. When you wake, the wind has built a fine rampart against your
        back, and you are extremely late.
      restore: true
      edges: [dug-in, rushed]
      because: You slept out the storm, and it banked sand around you.
improvised:
  hard: true
  success:
    text: >
      The storm goes over like a long train. You come out of it whole, while they are still shovelling out
      their guns.
    edges: [surprise]
    because: They are still digging out from the glass wind.
  failure:
    text: >
      The wind arrives ten minutes before you are ready. It scours the weather side of your mech down to the
      ribs.
    damage: 4
