name: Grappling
kind: status
text: >
  Holding another unit, and Immobilized unless it is the larger. It can Let Go at no cost.
