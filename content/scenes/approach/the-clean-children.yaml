title: The clean children
slot: approach
mood: twist
when:
  conflicts: [cordon]
  act: 2
text: >
  {elder} has asked you to tow one sealed container as far as the Command's line, where a bribed officer will
  lose it. It holds forty children, tested twice. You have a camera inside so that you can tell them when to
  be quiet. An hour out, a boy in the third row rubs his eyes. He looks round to see who noticed, and sits on
  his hands. It could be the lime. It could be that he has been crying.
options:
  - id: return
    label: Turn round and take them all back.
    success:
      text: >
        Their parents are still at the window where you left them. It will be a month before anybody knows
        whether you were right.
      goodwill: -1
      edges: [rushed]
      because: You towed forty children back into the cordon.
      remember:
        flag: children-held
        text: You turned back forty children because one of them rubbed his eyes.
  - id: deliver
    label: Keep going, and say nothing.
    success:
      text: >
        The officer takes delivery, and clears a lane for you as part of the price. The boy waves at the
        camera.
      goodwill: 2
      front: 1
      edges: [forward]
      because: The officer who took the children left a lane open.
  - id: look
    label: Talk the eldest girl through an eye examination.
    check: { field: medicine, approach: patience, hard: true, items: [personal-drone] }
    success:
      text: >
        She holds the torch very steady. It is an eyelash. You make her show it to the camera twice.
      goodwill: 2
    failure:
      text: >
        You cannot tell, and now the other thirty-nine have backed against the far wall. The officer hears the
        screaming and calls it off.
      goodwill: -1
      alarm: 1
    critical:
      text: >
        An eyelash. The officer is so relieved to be shown proof that he takes his whole post off duty to
        carry them.
      goodwill: 2
      edges: [thinned]
      because: One of the Command's posts is busy carrying children.
  - id: birch
    label: Ask Corporal Birch where the Command holds its own.
    needs: { flag: burner-hidden }
    success:
      text: >
        There is an empty officers' isolation ward, with a garden, and he still knows the door code. They can
        sit out the month in separate rooms.
      goodwill: 1
      alarm: -1
      remember:
        flag: children-held
        text: You put forty children through a month's quarantine in the Command's own ward.
improvised:
  hard: true
  success:
    text: The children are lodged between the two wires, with food, until it is certain.
    goodwill: 1
  failure:
    text: While you hesitate, a patrol finds the container and orders it back at gunpoint.
    alarm: 1
    goodwill: -1
