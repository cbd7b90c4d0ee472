name: Security
text: >
  You walked the same corridors every night, stopping fights and trying doors. You know how guards think,
  and when they nap.
question: What happened on the night you looked the other way?
answer: I let a family sleep in the freight bay, and lost my badge sooner than name them.
fields:
  weapons: [civilian]
  perception: []
  martial-arts: []
