title: A clutch
slot: approach
mood: quiet
text: >
  {mate}'s pre-fight check shows an obstruction in the main cooling vent. The camera finds five eggs like ball
  bearings, cemented to the lining, and a flat grey creature spread over them. It came aboard at the base and
  has ridden out the whole journey without air or complaint. It looks at the lens with a row of eyes, and
  spreads a little wider. The vent will reach six hundred degrees in the first minute of fighting.
options:
  - id: study
    label: Work out what it wants from a nest.
    check: { field: xenobiology, approach: patience, hard: true, items: [personal-drone] }
    success:
      text: >
        It wants the hum. You set a spare pump running in a ration box, and it carries them over one by one.
        The squad watches in total silence.
      restore: true
    failure:
      text: >
        It wants to be left alone, and has a gland for saying so. The stuff eats through a coolant line.
      repairs: -1
    critical:
      text: >
        It wants the heat: they cannot hatch without it. Meanwhile the parent is sealing every crack it can
        find, to keep the nursery snug.
      repairs: 1
      restore: true
  - id: home
    label: You had these in the stovepipe at home.
    needs: { background: outlander }
    success:
      text: >
        Or something like them. You tap twice and offer your sleeve, and the family moves in. It flattens
        whenever a sensor sweeps you, well before your instruments notice.
      alarm: -2
  - id: cool
    label: Blank off the vent and go in gently.
    success:
      text: >
        {mate} walks the rest of the way as if carrying soup. It takes a good deal longer, and the others do
        not mention it.
      restore: true
      edges: [rushed]
      because: You walked slowly, for the sake of five eggs.
  - id: purge
    label: Blow the vent clear.
    success:
      text: >
        It takes a quarter of a second, and you are ahead of schedule. {mate} switches the camera off.
      edges: [time]
      because: Nothing was allowed to hold you up on the way.
improvised:
  hard: true
  success:
    text: The family is rehoused somewhere that will not be shot at, and the vent reads clear.
    restore: true
  failure:
    text: >
      It retreats deeper, taking the eggs. Getting the panels off and on again uses up your margin.
    edges: [rushed]
    because: You had a mech in pieces an hour ago, looking for a nest.
