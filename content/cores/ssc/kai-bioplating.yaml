name: Kai Bioplating
text: +1 Accuracy on Agility checks. The mech climbs and crosses difficult terrain at no extra cost.
maker: ssc
effects:
  - { on: check, stat: agility, accuracy: 1 }
  - { on: move, sureFooted: true, climbs: true }
