name: Explosive Vents
text: Whenever you Overcharge or Stabilize, each adjacent enemy takes 3 explosive and is pushed 1.
licence: genghis
rank: 1
hardPoints: 2
