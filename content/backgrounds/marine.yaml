name: Marine
text: >
  You fought from ship to ship, in corridors where a missed shot lets the air out. You check your seals
  twice, and your friends' too.
question: What happened on your last boarding?
answer: I sealed a hatch to save the ship, with five of my section on the other side.
fields:
  weapons: [military, close-quarters]
  survival: [space, terrestrial, frontier]
  starships: [maintenance, weapons]
