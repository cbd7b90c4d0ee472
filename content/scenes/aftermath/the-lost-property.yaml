title: Lost property
slot: aftermath
mood: quiet
when:
  facts: [won]
text: >
  Behind the enemy's guardroom is a store of everything that they ever confiscated at {place}. There are
  shelves of it: radios, kitchen knives, a tuba, six hundred identity cards, a wooden leg. None of it is
  labelled. Word has got out, and a queue is forming. {contact} points out that the radios and tools would be
  very useful to {patron}, and that the first three people in the queue have all come for the same watch.
options:
  - id: sort
    label: Sit at a table and hear every claim.
    check: { field: perception, approach: patience, hard: true }
    success:
      text: >
        You ask each to describe the scratches. It takes until morning, and the leg goes home with a man who
        hopped four miles.
      goodwill: 2
    failure:
      text: You give the watch to the best liar. After that the queue stops being a queue.
      goodwill: -1
    critical:
      text: >
        Left over at the end is a notebook that was taken from a boy for sketching. He had sketched every
        machine they have.
      goodwill: 2
      edges: [marked]
      because: A confiscated sketchbook shows every machine the enemy has.
  - id: mark
    label: Tag each thing as it goes, to catch second helpings.
    needs: { item: nanite-spray }
    success:
      text: >
        The same cousin comes round four times in different hats. You have a quiet word, and he turns out to
        know a good many back ways.
      goodwill: 1
      edges: [forward]
      because: A man with four hats showed you a back way.
  - id: open
    label: Open the doors and let them sort it out.
    success:
      text: >
        It is over in ten minutes, and most things find a home, if not their own. Somebody plays the tuba all
        night, badly, in tears.
      goodwill: 1
  - id: requisition
    label: Take what the war can use first.
    success:
      text: >
        The radios equip a whole company, who are keen to show you what they can do. The queue watches the
        crates go by, and recognises things.
      goodwill: -2
      edges: [ally]
      because: A company equipped with other people's radios has come to help.
improvised:
  hard: true
  success:
    text: By evening the shelves are bare, apart from some keys to houses that are not there now.
    goodwill: 1
  failure:
    text: A shelf comes down, and a great many small, important things are trodden on.
    goodwill: -1
