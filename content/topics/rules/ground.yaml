name: Ground
kind: rule
also: [wear, worn cover, fall, falls, collision, collisions, momentum]
text: >
  With the ground module, cover wears out. Each shot from a machine that it hinders, hit or miss, takes it
  down a step: reinforced to heavy, heavy (or a wreck) to light, light to nothing. See also Flanking.

  Being knocked off any height, or Prone in flight, is a fall: 1d6 damage, or on foot 1d6 strain for each
  level. Going down by choice is safe.

  After a Boost, or any run beyond its Speed, a machine has momentum: its first melee attack that turn deals
  1d6 more. A Ram with momentum is a collision: 2d6 to the target and 1d6 to the rammer.

  A machine knocked into terrain of its own size or more takes 1d6, and wrecks it on a d6 of 1-4. Heavy cover
  and wrecks are size 1, reinforced cover and doors 2, walls 3, and a rise in the ground 1 for each level.
