name: Height
kind: rule
also: [high ground, elevation, climbing]
text: >
  Ground has three levels. A step up costs 2 movement, and a rise of two levels needs flight or climbing gear.
  From high ground you see over lower rises. A rise one level above both ends of a shot is light cover, and
  two levels block it.
