name: Gyges Frame
text: Your melee weapons reach 1 further, and you have +1 Accuracy on Hull checks.
maker: ipsn
effects:
  - { on: check, stat: hull, accuracy: 1 }
