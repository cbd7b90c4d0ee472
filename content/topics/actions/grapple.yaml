name: Grapple
kind: action
text: >
  A melee attack that deals no damage. A hit leaves you both Immobilized, except that the larger of you may
  move and drag the other. Turrets and infantry cannot be grappled.
