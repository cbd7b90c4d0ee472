title: The jammed hatch
slot: aftermath
weight: 2
when:
  facts: [won]
text: >
  One of the enemy wrecks is talking. It lies face down on its own hatch with coolant boiling out of its
  spine, and the pilot has been reading her reactor temperature aloud on the open channel, every ten
  seconds, in case it is of use to anyone. Her name is Runa Kessock. She has not asked for help. The numbers
  have begun to go up in larger steps.
options:
  - id: roll
    label: Get your arms under the wreck and turn it over.
    check: { mech: hull, difficulty: 1 }
    success:
      text: >
        The paint blisters off your forearms. She drops out of the hatch, looks up at you, and starts
        walking towards her own lines. You let her.
      remember:
        flag: kessock-spared
        text: You pulled an enemy pilot from a burning mech and let her walk home.
    failure:
      text: >
        It slips. She has time to say "Thank you for trying," and you have time to turn your back. The flash
        scars every lens on that side of the squad.
      edges: [ambushed]
      because: Your optics have not been right since a reactor went up beside you.
    critical:
      text: >
        You lift it clear and pull the core out with the other hand. Before she walks home she gives you her
        knife, and tells you which of their guns jams, and how.
      remember:
        flag: kessock-spared
        text: You pulled an enemy pilot from a burning mech and let her walk home.
      edges: [sabotaged]
      because: A pilot you saved told you how to jam this gun.
  - id: scram
    label: Talk her through a shutdown by hand.
    check: { field: starships, speciality: reactors, approach: patience, hard: true }
    success:
      text: >
        Rod by rod, with her reading back each step. You both learn things that are not in the manual. She
        cuts her own way out after you have gone.
      expertise: { name: Dying reactors, field: starships, speciality: reactors }
      remember:
        flag: kessock-spared
        text: You talked an enemy pilot through a meltdown and let her walk home.
    failure:
      text: >
        Her model has the valves the other way round. The whole of her company is listening on the open
        channel when she does as you say.
      edges: [reinforced]
      because: A dead pilot's company believes you killed her on purpose, and has come for you.
  - id: price
    label: Ask for her codes first.
    check: { field: intimidation, approach: force }
    success:
      text: >
        She gives them in the same level voice. Then you cut her out and hand her to the guards. It was the
        open channel, and {locals} have radios.
      goodwill: -1
      edges: [marked]
      because: A trapped pilot bought her life with these transponder codes.
    failure:
      text: >
        She goes back to reading numbers. She reads them until the end, and the recording is played on both
        sides of the line.
      goodwill: -2
  - id: clear
    label: Get everybody else away from it.
    success:
      text: >
        You herd the stretcher parties and the scavengers behind cover, and they all live. You keep the
        channel open, so that she has someone to read to.
      goodwill: 1
      remember:
        flag: listened-to-the-end
        text: You stayed on the channel with an enemy pilot whom you did not try to save.
improvised:
  hard: true
  success:
    text: >
      The numbers stop climbing, or stop mattering. She stands by the wreck in a scorched suit until she is
      sure that you mean it, and goes.
    remember:
      flag: kessock-spared
      text: You saved an enemy pilot from her own reactor and let her walk home.
  failure:
    text: >
      There is less time than the numbers suggested. The blast takes the wreck, the pilot, and a workshop
      that {locals} had hoped to get back.
    goodwill: -1
