name: Flying
kind: status
also: [flight, fly]
text: >
  Crosses any terrain and height. It has no cover, and +1 Difficulty on ranged and melee attacks. Being
  knocked Prone, Stunned or Shut Down brings it down.
