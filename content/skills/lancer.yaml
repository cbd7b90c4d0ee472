name: Lancer
text: Arriving at speed, point first.
ranks:
  - name: Momentum
    text: >
      Where a Boost ends, you may make one free melee attack at +1 Accuracy.
  - name: Afterburner Charge
    text: >
      Where a straight Boost of at least half your Speed (rounded up) ends, one Ram is free and has +2
      Accuracy.
  - name: Unstoppable Force
    text: >
      Gain 1d6 heat to Boost in a straight line through enemies, obstacles and difficult ground. An obstacle
      larger than you (walls are size 2, heavy cover 1) is dangerous terrain.
