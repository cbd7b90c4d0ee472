name: Drones
kind: rule
also: [drone, deployables]
text: >
  A drone takes no turn. As each round ends an armed one closes in if it must and attacks, at +1 Difficulty
  unless its target is Locked On. Any damage from a hit destroys it, and it leaves when its owner falls.
