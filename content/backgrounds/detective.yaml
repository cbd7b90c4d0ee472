name: Detective
text: >
  You asked questions in doorways until the stories stopped matching. You notice shoes, pauses and who is
  missing from a room.
question: Which case can you not put down?
answer: A girl boarded a lift on Deck Six, and I have never found where she got off.
fields:
  infiltration: [stealth, disguise]
  weapons: [civilian, concealed, non-lethal]
  perception: []
