name: Auto-Cooler
text: If you start your turn at half heat capacity or more, cool by 2.
licence: genghis
rank: 2
hardPoints: 2
effects:
  - { on: turn, if: { hot: true }, cool: 2 }
