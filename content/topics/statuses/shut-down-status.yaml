name: Shut Down
kind: status
text: >
  No move, reaction or action but Restart, and Evasion {helpless-evasion} at most. It is immune to tech.
