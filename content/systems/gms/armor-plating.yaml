name: Armor Plating
text: >
  +1 armor and -1 Evasion.
licence: gms
hardPoints: 3
bonuses: { armor: 1, evasion: -1 }
