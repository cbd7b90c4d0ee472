name: Harpooner
text: Hauls you out of position and holds you there for the big guns.
trick:
  name: Reel In
  text: A hit drags you 3 cells and leaves you Immobilized. Keep beyond 5, or behind heavy cover, which stops the drag.
letter: t
role: controller
cost: 4
hp: 24
evasion: 7
speed: 4
hull: 2
weapons: [winch-harpoon]
