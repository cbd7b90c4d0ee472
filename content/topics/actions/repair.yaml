name: Repair
kind: action
text: >
  In a rest, spend one repair to heal a quarter of the mech's HP, rounded up.
