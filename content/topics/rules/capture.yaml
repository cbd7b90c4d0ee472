name: Capture
kind: rule
also: [captive, captives, prisoner, rescue]
text: >
  A pilot who is out when a battle is lost is left behind, so long as somebody else gets away. A scene can
  take a prisoner too. A captive plays no part, and no rest helps them, until the squad gets them back.
more:
  - >
    While anybody is a prisoner, a one-battle rescue is on the contract board. Winning it, or the finale, frees
    them all. The enemy sends fewer machines against a squad that is short of pilots.
