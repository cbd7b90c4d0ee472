name: Spy
text: TODO
question: TODO
answer: TODO
fields:
  infiltration: [deception, disguise, forgery, stealth]
  persuasion: [charisma]
  hacking: []
