name: Starship Pilot
text: >
  You brought a million tonnes in to dock without spilling the captain's tea. A mech feels small, slow and
  wonderfully personal.
question: How did you lose your last ship?
answer: I put her into the sea to miss a city, and the owners are still suing.
fields:
  starships: [piloting, weapons, maintenance]
  survival: [space]
  electronics: []
