name: Initiative
kind: rule
also: [wait]
text: >-
  Under Intents, the most agile enemy in view rolls d20 + Agility once all have declared, and each pilot
  rolls d20 + Agility against that. A tie goes to the pilot. With no enemy in view, 10 is needed.
more:
  - >-
    A winner takes one turn, whenever you like. Wait lets the next enemy go, and then you choose again.
  - >-
    A loser is Outpaced, and acts after every enemy, as do allies that have no pilot.
