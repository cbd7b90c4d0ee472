name: Fronts
kind: rule
also: [front, clock, clocks, war, contract, contracts]
text: >
  The war is fought on several fronts, each with a clock. Every contract is about one of them. Winning it
  winds that clock back a step for each battle in the mission; losing moves it on by one. Every other front
  moves on by one, whatever you do. If a clock is full when you reach base, the war is lost.
more:
  - >
    Each board has one contract against light opposition, one against even and one against heavy. Winning the
    heavy one winds its clock back a step further. A war's first contracts are all light, and a front that is
    one step from full is never heavy.
  - >
    A front one step from full has to be your next contract. Win there, and no other front can fill that time.
  - >
    Campaigns come in three lengths: {lengths}.
