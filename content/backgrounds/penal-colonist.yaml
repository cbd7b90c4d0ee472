name: Penal Colonist
text: >
  You served your time on a world that needed no walls. It left you strong, watchful and quick to finish a
  meal.
question: What were you sentenced for, and did you do it?
answer: They said I burned the tax office, and I did, but I thought it was empty.
fields:
  athletics: []
  survival: [space, terrestrial, frontier, urban]
  intimidation: []
