name: Difficulties
kind: rule
also: [difficulty, story, budget]
text: >
  The difficulty sets the size of the enemy's forces: {difficulties}. It multiplies your score by as much,
  and sets how well the enemy plays. It never touches the dice.
