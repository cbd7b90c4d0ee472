title: The bloom
slot: interlude
mood: twist
text: >
  There is fur on your armor. It is violet, a finger deep, and was not there before the fight. It has started
  wherever a hit took off the paint, and if you watch one edge you can see it move. A wreck from last month
  stands nearby, perfectly soft, like a mech knitted for a baby. When {mate} touches it, the arm falls off in
  a slow puff.
options:
  - id: diet
    label: Find out what it eats, and what it will not.
    check: { field: xenobiology, approach: reason, hard: true }
    success:
      text: >
        It wants hot bare metal and cannot bear salt. You wash down with soup, and save a jar of spores for
        the enemy's largest gun.
      edges: [sabotaged]
      because: Something violet has been growing in the enemy's largest gun.
    failure:
      text: You try solvent, and it flowers. A good part of your spares has to be thrown after it.
      repairs: -1
      damage: 2
    critical:
      text: >
        It only eats what is already cracked, and leaves a hard clean scar. Stopped with salt at the right
        moment, it is better than your welder.
      repairs: 2
  - id: control
    label: Mark out six patches, and leave one as a control.
    needs: { background: scientist }
    success:
      text: >
        The squad objects to the control, which is {mate}'s knee. But in twelve minutes you have a cure, a
        growth curve and a culture that prefers the enemy's alloy.
      edges: [sabotaged]
      repairs: 1
      because: You have bred a mould that likes the enemy's alloy.
  - id: paint
    label: Seal every scrape with whatever will spray.
    needs: { item: nanite-spray }
    success:
      text: >
        It dies under the coating. To anyone with the right goggles you are now covered in enormous scribbles,
        but the armor is sound.
      repairs: 1
  - id: burn
    label: Run the reactors hot and scorch it off.
    success:
      text: It goes up in violet sparks. For a minute you are the brightest thing on anybody's screen.
      alarm: 1
      damage: -2
improvised:
  hard: true
  success:
    text: The fur turns grey and brushes off, leaving the metal very clean.
    damage: -2
  failure:
    text: It gets into the joints. You can feel it there, like a sock that has slipped down.
    damage: 3
