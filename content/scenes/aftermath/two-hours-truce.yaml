title: Two hours
slot: aftermath
weight: 2
when:
  facts: [lost]
  biomes: [city, trenches, hangar, marsh, badlands]
text: >
  {Enemy} will allow two hours for collecting the dead, on foot and unarmed. Most of them are militia from
  {locals}, who held on because they had been told that you were coming. You are given one end of a
  stretcher. The other end is taken by an enemy corporal of about fifty, who has been detailed to watch you
  and finds it easier to help. All round you, his friends are digging in their new guns.
options:
  - id: carry
    label: Carry, and keep carrying.
    check: { field: athletics, approach: endurance, items: [stimulants] }
    success:
      text: >
        Thirty-four trips. The corporal straightens each one's collar before you lift. When the whistle goes
        there is no one left out there, and the families know it.
      goodwill: 1
    failure:
      text: >
        Your grip goes on the twentieth trip. The whistle blows with six still lying there, and you have to
        go and tell six households why.
      goodwill: -1
  - id: count
    label: Count the guns as you go by.
    check: { field: perception, approach: guile, hard: true }
    success:
      text: >
        Calibres, markings, which crews are green. You carry the dead by a slightly different route each
        time and come away with the whole battalion.
      edges: [marked, forward]
      because: You took the measure of this battalion during a truce.
    failure:
      text: >
        The corporal sees your lips moving. He sets down his end of the stretcher, gently, and goes to find
        an officer. The truce ends an hour early.
      goodwill: -2
  - id: corporal
    label: Ask the corporal where he is from.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, items: [extra-rations], hard: true }
    success:
      text: >
        He keeps bees, or did. He has not been paid since the war began, and is sick of this work. At the
        last trip he tells you a frequency that he listens to on his night watch.
      bond:
        id: beekeeper
        name: A corporal on the other side
        fields: [infiltration, perception, etiquette]
    failure:
      text: >
        He is from a place that your side shelled, and he tells you which street. Afterwards he gives his
        officers a careful description of you.
      edges: [ambushed]
      because: A corporal who carried the dead with you has told them what to look for.
  - id: beacon
    label: Leave a beacon under one of their dead.
    needs: { trait: deceptive }
    success:
      text: >
        He is carried back to their headquarters with full honours, and the artillery does the rest. There
        will be no more truces, for anyone.
      front: -1
      goodwill: -2
      remember:
        flag: truce-broken
        text: You hid a beacon on a dead man during a truce.
improvised:
  hard: true
  success:
    text: >
      The enemy's officer looks at her watch, looks at the work still to do, and puts the watch away.
      Everyone is brought home.
    goodwill: 1
  failure:
    text: >
      A sentry misunderstands, and fires high. Both sides run for their holes, and the rest of the dead stay
      where they are.
    goodwill: -1
