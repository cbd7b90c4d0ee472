name: Superior by Design
text: +2 heat capacity, and you are never Impaired.
maker: ha
bonuses: { heatCap: 2 }
effects:
  - { on: status, immune: [impaired] }
