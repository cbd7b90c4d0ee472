name: Aceso Stabilizer
text: "Short action: an ally within 5 heals 1d6+2 and is no longer Impaired, Crippled or Jammed, unless a broken component is the cause."
licence: lancaster
rank: 3
hardPoints: 3
limited: 3
effects:
  - { on: use, target: ally, range: 5, heal: 1d6+2, ends: [impaired, crippled, jammed] }
