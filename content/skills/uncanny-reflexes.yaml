name: Uncanny Reflexes
text: Dodges that the reactor pays for.
ranks:
  - name: Shrug It Off
    text: >
      Reaction, when an attack would damage you: take half, and the rest as heat.
  - name: Heads Up!
    text: >
      Reaction, when an attack would damage you: take none of it, but gain 2d6 heat and become Impaired.
  - name: FUBAR/ALL CLEAR
    text: >
      When you fail an Agility check, you may gain 1d6 heat to pass it.
