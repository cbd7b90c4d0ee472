name: Rescue
kind: rule
also: [prison wagon, halted]
text: >
  The wagon cannot be harmed. It drives 2 cells towards the marked exit as each round ends, unless one of your
  units is beside it, which halts it. While it is halted, each unit beside it may try a Hull check, as an
  interaction, to open a door,
  or take a long action over it for +2 Accuracy. Five doors win. If a round ends with the wagon already at the exit and nobody
  beside it, you lose.
