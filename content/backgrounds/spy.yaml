name: Spy
text: >
  You lived for years as other people, and were good company as all of them. Your own name still takes you a
  moment.
question: Who loved you under a false name?
answer: A baker married me, and thinks that I drowned.
fields:
  infiltration: [deception, disguise, forgery, stealth]
  persuasion: [charisma]
  hacking: []
