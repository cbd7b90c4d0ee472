name: Deck Gun
text: It came off a ship, with some of the deck.
size: heavy
kind: cannon
range: 10
damage: 2d6+4
type: explosive
tags: { reliable: 3 }
