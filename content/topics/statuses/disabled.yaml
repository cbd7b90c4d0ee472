name: Disabled
kind: status
text: >
  Out of this battle. Two repairs in a rest restart it; otherwise its pilot goes on in a hard suit.
more:
  - >
    A mech whose pilot is out counts as Disabled too, and nothing restarts it until the pilot is back.
