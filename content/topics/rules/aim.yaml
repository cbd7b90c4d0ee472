name: Aim
kind: rule
text: >
  Added to every ranged and melee attack. A pilot's is a quarter of their level, rounded up; an enemy's is its
  tier.
