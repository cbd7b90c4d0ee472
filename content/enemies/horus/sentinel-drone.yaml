name: Sentinel Drone
text: A watchful eye that answers violence near it.
trick:
  name: Reprisal
  text: Once a round, an enemy that attacks from within 3 takes 3 kinetic, AP.
kind: drone
letter: n
size: 0.5
hp: 1
evasion: 10
eDefense: 10
speed: 0
