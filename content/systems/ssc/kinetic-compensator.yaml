name: Kinetic Compensator
text: After you miss with a ranged attack, your next one has +1 Accuracy.
licence: deaths-head
rank: 3
hardPoints: 2
