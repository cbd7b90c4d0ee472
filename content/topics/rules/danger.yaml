name: Danger
kind: rule
also: [dangerous, lethal, last stand, out, checked off]
text: >
  Failing a dangerous check checks off one of the pilot's {traits} traits, and you pick which. It gives no
  help until it is restored: a rest restores one, and the mission's end all.
more:
  - >
    With none left the pilot is out. If the check was lethal you may choose a last stand instead, in which the
    pilot dies and wins the scene. No pilot dies unless you choose it.
