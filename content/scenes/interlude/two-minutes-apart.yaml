title: Two minutes apart
slot: interlude
text: >
  A pressure shelter is calling any station. There are two people in it, and shortly there will be three. The
  one on the radio is twelve. "Mum says it's fine," he says, "but she's bitten through the strap." The medics
  cannot come up until the fighting is over, and the fighting is waiting for you. The shelter's hatch is forty
  metres from your left foot.
options:
  - id: deliver
    label: Climb down and scrub your hands.
    check: { field: medicine, approach: empathy, hard: true, items: [medi-gel] }
    success:
      text: >
        It is a girl, the right way up and livid. You get back into the cockpit with your sleeves wet and find
        that you are not tired any more.
      goodwill: 1
      restore: true
    failure:
      text: >
        It goes on for a long time, and there is too much blood. Both live. You come out to find that the war
        has gone ahead without you.
      goodwill: 1
      edges: [rushed]
      because: You were delivering a baby when you should have been moving.
    critical:
      text: >
        It is over in ten minutes. The boy, who has been watching the enemy through the periscope for days to
        keep calm, gives you his notes.
      goodwill: 2
      edges: [marked]
      because: A new big brother gave you his notes on the enemy.
  - id: talk
    label: Talk the boy through it while you march.
    needs: { background: doctor }
    success:
      text: >
        You use the voice that you kept for students. He does it all himself, with a bootlace, and you never
        break step. His report is a model.
      goodwill: 2
  - id: warm
    label: Pass in your sleeping bag and your water.
    needs: { item: sleeping-bag }
    success:
      text: >
        She says that she has done this before, and only wanted to be warm. As you move off, a third voice
        comes on the channel.
      goodwill: 1
      restore: true
  - id: enemy
    label: Call the enemy's medics, who are nearer.
    success:
      text: They come at once, with a lamp and a midwife. They cannot help noticing you.
      goodwill: 2
      alarm: 1
improvised:
  hard: true
  success:
    text: There is a silence, and a thin, cross noise. The boy forgets to let go of the button.
    goodwill: 1
  failure:
    text: >
      You have to leave before it is over. The boy keeps calling your name until you are out of range.
    goodwill: -1
