name: Deep Magazines
text: >
  +1 use of every Limited weapon and system, and your first Full Reload of each battle is a free action.
maker: gms
bonuses: { limited: 1 }
