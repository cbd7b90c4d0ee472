name: EVA Module
text: >
  In vacuum you can fly, with +1 Speed and no Difficulty for attacking in flight. In a marsh, difficult
  terrain does not slow you.
licence: gms
hardPoints: 1
