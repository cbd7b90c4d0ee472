name: On foot
kind: rule
also: [hard suit, suit]
text: >
  A pilot out of the mech fights in a hard suit, with their own stats and skills. They can Jockey an enemy, or
  Mount an empty mech. If the suit reaches 0 HP the pilot is out.
