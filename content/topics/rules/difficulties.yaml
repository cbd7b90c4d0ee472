name: Difficulties
kind: rule
also: [difficulty, story, budget]
text: >
  The difficulty sets the size of the enemy's forces and never touches the dice: {difficulties}.
