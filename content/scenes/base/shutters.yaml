title: Closed for lunch
slot: base
when:
  facts: [hated]
text: >
  The laundry has lost your clothes. The baker is out of bread, with bread behind him. This morning the
  forty hands from {locals} who load your ammunition came in on time, sat down in a row along the hangar
  wall, and have been there since, looking at you. {elder} has brought a folding stool and a list. "It is
  not long," {elder} says. "It is only the things that we saw ourselves."
options:
  - id: hear
    label: Stand there and hear the whole list.
    check: { field: etiquette, speciality: cultural, approach: endurance, hard: true }
    success:
      text: >
        It takes two hours. You do not explain, even where you could. At the end {elder} folds the stool,
        and the loaders get up one at a time.
      goodwill: 2
    failure:
      text: >
        At item fourteen you say, "That was not quite how it happened." {elder} turns back to the first page
        and begins again. Nothing is loaded that day.
      edges: [rushed]
      because: The loaders were on strike, and you left a day late.
  - id: mend
    label: Take the mechs out and start on item one.
    check: { mech: engineering }
    success:
      text: >
        It is a roof. Item two is a well. You work down the list for four days, unthanked, and on the fifth
        your shirts come back. The enemy has used the four days.
      goodwill: 3
      edges: [reinforced]
      because: You spent four days mending roofs while the enemy brought up troops.
    failure:
      text: >
        A mech is a poor tool for a roof. {elder} watches the rest of it come down, takes out a pencil, and
        adds to the list.
      goodwill: -1
  - id: load
    label: Load your own ammunition.
    check: { field: athletics, approach: endurance, items: [stimulants], hard: true, dangerous: true }
    success:
      text: >
        Six tonnes, by hand, in front of forty critics. Near the end one of them can bear it no longer and
        shows you how to lift.
      goodwill: 1
    failure:
      text: >
        A shell gets away from you on the ramp and goes over your foot. Forty people watch it roll to a
        stop. Half the racks go out empty.
      edges: [ambushed]
      because: You loaded your own guns, and the feeds keep jamming.
  - id: lecture
    label: Explain that history is on your side.
    needs: { trait: dogmatic }
    success:
      text: >
        You are on your second point when {contact}, who has been waiting for an excuse, sends in the
        military police. The loading is done in record time.
      goodwill: -2
      edges: [time]
      because: Your mechs were loaded at gunpoint, very quickly.
      remember:
        flag: strike-broken
        text: The loaders' strike was broken on your account.
improvised:
  hard: true
  success:
    text: >
      {elder} crosses one thing off the list. It is a small one, but the loaders go back to work, and there
      is bread at supper.
    goodwill: 1
  failure:
    text: >
      {elder} writes it down at the bottom. The loaders go home at the end of their shift, having done
      nothing, on time.
    edges: [rushed]
    because: The loaders were on strike, and you left a day late.
