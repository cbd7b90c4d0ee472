name: Retreat
kind: action
text: >
  Gives up the battle. It counts as lost, and the mission goes on.
