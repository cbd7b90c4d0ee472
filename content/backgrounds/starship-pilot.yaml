name: Starship Pilot
text: TODO
question: TODO
answer: TODO
fields:
  starships: [piloting, weapons, maintenance]
  survival: [space]
  electronics: []
