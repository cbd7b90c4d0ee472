name: Personalizations
text: >
  +2 HP, from a hundred small changes that only you would notice.
licence: gms
hardPoints: 1
bonuses: { hp: 2 }
