# yaml-language-server: $schema=../../../docs/schema/enemies.json
name: Shipbreaker
text: Nails its prey to the spot, and comes over to see what is worth keeping.
trick:
  name: Live Cables
  text: Whoever hits it from an adjacent cell takes 2 heat. Shoot it from further off.
  effects:
    - on: struck
      if: { within: 1 }
      heat: 2
letter: k
role: striker
cost: 4
hp: 12
armor: 1
evasion: 7
speed: 4
hull: 1
weapons: [rivet-gun]
