name: Repairs
kind: rule
also: [repair rate]
text: >
  A mech carries a few repairs for the whole mission. One heals a quarter of its HP, rounded up, in a rest or
  with Stabilize. In a rest one can also mend a damaged system, and two restart a Disabled mech.
