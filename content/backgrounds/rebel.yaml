name: Rebel
text: >
  You fought a government from cellars and hillsides, with stolen rifles and a borrowed press. You still
  believe most of it.
question: How did your revolution end?
answer: We won, and within a year my friends had reopened the prison.
fields:
  infiltration: [stealth, demolition, disguise, marksmanship]
  persuasion: [ideological]
  weapons: [military, concealed]
