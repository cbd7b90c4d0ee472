name: Weapons
text: TODO
specialities:
  [
    archaic,
    civilian,
    close-quarters,
    concealed,
    exotic,
    heavy,
    hunting,
    melee,
    military,
    non-lethal,
    personalized,
  ]
words: []
