name: Rebel
text: TODO
question: TODO
answer: TODO
fields:
  infiltration: [stealth, demolition, disguise, marksmanship]
  persuasion: [ideological]
  weapons: [military, concealed]
