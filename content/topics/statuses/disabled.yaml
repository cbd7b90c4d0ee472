name: Disabled
kind: status
text: >
  Out of this battle. Two repairs in a rest restart it; otherwise its pilot goes on in a hard suit.
