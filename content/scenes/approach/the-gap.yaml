title: Nine metres
slot: approach
text: >
  There is a gap of nine metres between one piece of cover and the next, and something a long way off is
  watching it. The militia have named her the Dentist. She takes the sensor head off anything that crosses,
  one shot each, and has never been seen. A row of heads has been set out on the near side as a warning. Every
  hole is in the same place, a little left of centre.
options:
  - id: angles
    label: Put rods through the holes, and see where they point.
    check: { field: physics, approach: reason, hard: true, items: [scope] }
    success:
      text: >
        Seven rods agree on a ventilator two kilometres off. You put one round beside it, as a calling card,
        and she packs up.
      edges: [thinned]
      because: The Dentist has closed for the day.
    failure:
      text: She has been bouncing them off a girder. You lean out to check your answer.
      damage: 4
    critical:
      text: >
        The rods give you her perch, and once she has left it, so does the view. She had everybody's range
        written on the wall.
      edges: [thinned, marked]
      because: The Dentist left in a hurry, without her range cards.
  - id: habits
    label: Think when you would take your own break.
    needs: { background: assassin }
    success:
      text: >
        Four hours is all that an eye is good for, and she pulls left when she is tired. You look at the
        freshest hole, wait six minutes, and stroll across.
      edges: [surprise]
      because: You crossed while the sniper was resting her eye.
  - id: screen
    label: Walk the others across behind you, in step.
    needs: { background: bodyguard }
    success:
      text: >
        You know just how much of a person can be hidden behind another. She never gets a head to aim at, and
        spends her one shot on your shoulder.
      damage: 2
      edges: [forward]
      because: You crossed the sniper's gap in a single block.
  - id: under
    label: Go over on foot, underneath, and rig a screen.
    check: { field: athletics, approach: daring, hard: true, dangerous: true, items: [mag-clamps] }
    success:
      text: >
        You cross upside down along a pipe, with a tarpaulin in your teeth. The mechs pass behind it like
        stagehands.
      alarm: -1
      edges: [forward]
      because: A tarpaulin got you past the sniper.
    failure:
      text: She cuts the pipe at both ends, to show that she can.
      alarm: 1
  - id: run
    label: All go at once. She only has one shot.
    success:
      text: She picks you. It is a very clean extraction.
      damage: 4
      edges: [time]
      because: You did not wait for the sniper.
improvised:
  hard: true
  success:
    text: The shot comes, and hits something that you can spare.
    alarm: -1
  failure:
    text: There is a sharp tap, a little left of centre.
    damage: 4
