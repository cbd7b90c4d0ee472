name: Licences
kind: rule
also: [licence, license, licenses, loaned, GMS]
text: >
  GMS frames and gear are open to all. Every other frame has a licence of three ranks. Each rank unlocks gear
  that fits any frame, and rank {frame-rank} unlocks the frame itself. Until then a patron will lend you
  certain frames, though only in their kit.
