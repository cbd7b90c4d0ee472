title: The hatching
slot: approach
mood: twist
when:
  flags: [night-of-lights]
text: >
  It begins as a glow in the seams of your armor. Not all the eggs went into the ground at {there}, it seems,
  and today's long march has brought the rest to the right heat. They come out in hundreds, no bigger than
  rice, each with its own small lamp, and walk about on you. You are ten minutes from an enemy position and
  lit like a wedding. They have started to pulse in time with your reactor.
options:
  - id: lead
    label: Teach them to follow a decoy's beat.
    check: { field: xenobiology, approach: patience, hard: true, items: [personal-drone] }
    success:
      text: >
        They lift off after it in a long gold scarf, and settle on the next warm things they find. Every
        machine that the enemy has is outlined in light.
      edges: [marked]
      because: Newly hatched lamplighters have settled on every enemy machine.
    failure:
      text: They love the new beat, and respond by getting brighter.
      alarm: 2
    critical:
      text: >
        They settle on the enemy and crawl into the warmest barrel to sleep. The gunners, who are local, will
        not fire it.
      edges: [marked, sabotaged]
      because: Lamplighters are asleep in the enemy's biggest gun.
  - id: dim
    label: Slow your reactor until they doze.
    check: { mech: engineering, difficulty: 1 }
    success:
      text: >
        The lights sink to embers, and go in. You creep up on the position colder and quieter than you have
        ever been.
      edges: [surprise]
      because: You came in cold, so as not to wake the lamplighters.
    failure:
      text: You slow it until it stops. They stay on, and give you light to restart by.
      edges: [rushed]
      because: You stalled a reactor to put some grubs to sleep.
  - id: describe
    label: Stop everything and describe the species.
    needs: { background: survey-corps }
    success:
      text: >
        Under the survey articles, a first breeding record closes the ground for a mile round. You file it
        with Union and copy it to the enemy, whose lawyers make them move a gun.
      edges: [thinned]
      goodwill: 1
      because: A gun has been withdrawn from a protected breeding site.
  - id: shine
    label: Go in as you are.
    success:
      text: >
        People come out of their shelters to see you pass, and hold up their children. The enemy has a good
        long look as well.
      goodwill: 2
      alarm: 2
improvised:
  hard: true
  success:
    text: >
      They leave you all at once, like a held breath, and go down into whatever cracks they can find. One
      stays, on the compass.
    restore: true
  failure:
    text: They get into the cockpits. It is very beautiful, and you cannot read a single dial.
    edges: [ambushed]
    because: Your instruments are full of small lights.
