title: Shift change
slot: approach
when:
  biomes: [hangar]
text: >
  A hooter goes, and two thousand fitters pour into the aisle that you were about to charge down. They part
  round your ankles without looking up. A woman with a steward's badge raps on your foot with a spanner. "You
  can't bring that through here without a banksman," she says. "I don't care whose side it's on. {Enemy} tried
  it last week and we've not finished with them yet." She has a clipboard.
options:
  - id: grievance
    label: Ask what the enemy did, and take notes.
    check: { field: persuasion, speciality: ideological, approach: conviction, hard: true }
    success:
      text: >
        It is a long list. By the end of it she has talked herself into a stoppage, beginning with the crew
        who were rearming their heaviest machine.
      goodwill: 1
      edges: [sabotaged]
      because: The fitters downed tools with their biggest gun in pieces.
    failure:
      text: You call them "the masses". She calls a meeting, in the aisle, and you are the first four items.
      edges: [rushed]
      because: The fitters held a meeting in your way.
    critical:
      text: >
        She puts it to a show of hands. The whole shift walks out, and takes the crane keys with it. "Ask for
        Marguerite," she says, "at any works on {planet}."
      edges: [sabotaged, surprise]
      because: The fitters have walked out and left them in disarray.
      bond: { id: steward-marguerite, name: "Marguerite, shop steward", fields: [engineering, mechanics] }
  - id: job-card
    label: Book yourselves in as a repair job.
    check: { field: engineering, approach: guile, hard: true, items: [handheld-printer] }
    success:
      text: >
        Your fault report is so convincing that a crane carries you the length of the works, over the
        sentries. Two apprentices fix several things on the way.
      repairs: 1
      edges: [forward]
      because: You were delivered by overhead crane.
    failure:
      text: >
        You have used the code for scrap. They have a plate off your leg before you can make yourself heard.
      damage: 4
  - id: card
    label: Show her your old union card.
    needs: { background: mechanic }
    success:
      text: >
        She inspects the stamps and observes that you are in arrears. Then she whistles, and the aisle clears
        from end to end.
      goodwill: 1
      edges: [time]
      because: The fitters cleared the aisle for one of their own.
  - id: banksman
    label: Wait for the banksman.
    success:
      text: >
        He is seventy, and walks backwards in front of you with two orange bats. Nobody is trodden on.
        Everybody sees you coming.
      goodwill: 1
      alarm: 1
  - id: clear
    label: Sound the horn and start walking.
    check: { field: intimidation, approach: force, items: [sound-system] }
    success:
      text: >
        They run. You cover the aisle in a minute, over a litter of lunch tins, and the steward writes
        something down.
      goodwill: -1
      edges: [time]
      because: You drove the day shift out of your way.
    failure:
      text: Two thousand people sit down. They have done this before, and some have brought cushions.
      goodwill: -1
      edges: [rushed]
      because: The day shift sat down in front of you.
improvised:
  hard: true
  success:
    text: >
      She turns over two pages and finds nothing against it. "Keep inside the yellow lines," she says. They
      lead to a door the enemy has overlooked.
    edges: [forward]
    because: The works steward let you through by the goods door.
  failure:
    text: >
      "Right," she says, and pulls the red cord. Every light in the works begins to flash.
    alarm: 1
