pitch: Open the vault where the requisitioned food went.
objective: breach
subject: the granary vault
brief: >
  Every sack was signed for. People have kept the receipts, and some have tried boiling them. The food is all
  at {place}, behind a door built for a bank, where {enemy} is holding it until the district shows a better
  attitude. {elder} has borrowed forty carts. "We shall be just behind you," {elder.they} {elder.says/say}.
  "Please don't think of that as pressure. But the children have been told."
won: >
  You expect a riot. Instead a table is set up in the smoking doorway, and the receipts are honoured one at a
  time, to the ounce. It takes all night. The queue sings to keep warm.
lost: >
  Forty carts go home empty, and are much louder that way. At the first houses a small boy runs out with a
  bowl, looks into the leading cart, and runs along to try the second.
