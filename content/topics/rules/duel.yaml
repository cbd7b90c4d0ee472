name: Duel
kind: rule
also: [champion, duelling]
text: >
  The first of your units to attack the champion becomes the challenger. From then on, both take half damage
  from everybody but each other. You win when the champion falls, and lose if the challenger falls or leaves
  the cockpit first. If the enemy ace is on the field, the ace is the champion.
