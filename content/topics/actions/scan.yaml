name: Scan
kind: action
text: >
  Shows every system that the target carries, so that Invasion can pick one. There is no roll.
