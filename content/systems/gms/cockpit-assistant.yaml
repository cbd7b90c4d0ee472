name: COMP/CON-Class Assistant Unit
text: >
  Your first Scan of an enemy each round is a free action, and you have +1 Accuracy on checks to
  Stabilize.
licence: gms
hardPoints: 1
