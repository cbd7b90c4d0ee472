name: E-Defense
kind: rule
also: [e-defence, electronic defense]
text: >
  The total that a tech attack, or a Smart weapon, must reach to hit.
