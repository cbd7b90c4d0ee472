name: Goodwill
kind: rule
also: [locals]
text: >
  What the locals think of the squad, from 0 to {goodwill}. It starts half way and lasts the campaign. Near
  either end it brings scenes of its own, and it decides how you are remembered.
