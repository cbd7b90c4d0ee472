name: Accuracy
kind: rule
also: [difficulty, odds]
text: >
  Accuracy and Difficulty cancel one for one. Roll a d6 for each point left over and keep the highest:
  Accuracy adds it to the d20, and Difficulty takes it away. The first point matters most.
more:
  - >
    With no bonus, a check passes {odds}.
