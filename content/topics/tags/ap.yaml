name: AP
kind: tag
also: [armor piercing, armour piercing]
text: >
  Its damage ignores armor.
