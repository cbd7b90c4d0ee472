title: A tear in the suit
slot: aftermath
when:
  conflicts: [cordon]
  act: 1
text: >
  Coming back through the cordon, you find one of the Command's burners sitting on a doorstep with his hand
  clamped over his knee. There is a rip under it, two fingers long. His crew has withdrawn to the end of the
  street and is refuelling. "It's the drill," says Corporal Ansa Birch. "I've done it for two mates. You sit
  still and they're quick." The door behind him has been chalked. It opens a crack.
options:
  - id: inside
    label: Ask the people behind the door to take him in.
    check: { field: persuasion, speciality: ideological, approach: empathy, hard: true }
    success:
      text: >
        They know what he is. He did the next street. An old man looks at him for a long time, and moves the
        boots off the spare cot.
      goodwill: 1
      remember:
        flag: burner-hidden
        text: You found Corporal Birch a bed among the people he had been sent to burn.
    failure:
      text: >
        The door shuts. The crew comes back, and since he has touched the step, they do the house as well.
      goodwill: -2
    critical:
      text: They take him, and he sits up all night drawing the flame crews' routes on the wallpaper.
      goodwill: 1
      edges: [marked]
      because: Corporal Birch drew you the flame crews' routes.
      remember:
        flag: burner-hidden
        text: You found Corporal Birch a bed among the people he had been sent to burn.
  - id: bag
    label: Zip him in your sleeping bag and let them burn it.
    needs: { item: sleeping-bag }
    success:
      text: >
        The crew gives it thirty seconds and does not stay to look. You unzip him, pink and officially dead.
        He tells you where they keep the fuel.
      edges: [sabotaged]
      because: A dead corporal told you how to spoil the Command's fuel.
      remember:
        flag: burner-hidden
        text: Corporal Birch survived his own burning inside your sleeping bag.
  - id: lining
    label: Examine the suit. There may be a second layer.
    check: { field: medicine, approach: caution, items: [medi-gel] }
    success:
      text: >
        The lining has held. He walks back up the street with his arms out, shouting, and his sergeant owes
        you a favour.
      edges: [time]
      because: A flame sergeant who owes you a favour is being slow today.
    failure:
      text: >
        The lining is torn too, and you say so aloud. He thanks you. The street watches you step back.
      goodwill: -1
  - id: leave
    label: Stand clear. It is their drill.
    success:
      text: >
        They are quick. Behind the door, several people who lost a street to him say that it was good to see.
      goodwill: 1
improvised:
  hard: true
  success:
    text: When the crew comes back the step is empty, and they waste a day searching.
    edges: [time]
    because: The Command's crews are out hunting one of their own.
  failure:
    text: The crew will not wait. The fire takes the doorstep and most of the terrace.
    goodwill: -1
