name: Heat
kind: rule
also: [heat capacity, cooling, hot]
text: >
  Weapons, Overcharge and Invasion all add heat, and it stays until something cools it. Up to the mech's
  capacity it does no harm. Each point gained above that is 1 damage, past armor, and the mech is Overheating.
more:
  - >
    Stabilize cools by half the capacity, rounded up. Shutting down, or a rest, clears it all. A mech at half
    its capacity or more counts as hot.
