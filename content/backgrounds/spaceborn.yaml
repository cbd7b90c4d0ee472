name: Spaceborn
text: >
  You grew up on a station, where air is a bill and manners keep people alive. Weather still strikes you as
  a kind of leak.
question: What became of the station where you were born?
answer: It was sold for scrap, and I keep meeting pieces of it in other people's ships.
fields:
  mechanics: [space]
  survival: [space, asteroid, habitats]
  etiquette: [habitats]
