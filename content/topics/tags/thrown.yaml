name: Thrown
kind: tag
text: >
  This melee weapon can make a ranged attack out to that distance. It is then gone until a Full Reload or a
  rest.
