name: Assassin
text: >
  You killed people singly, by appointment, after learning their habits better than their families had. War
  seems very noisy.
question: Which target did you leave alive, and why?
answer: I spared a judge who saw me in her mirror and asked to finish her chapter.
fields:
  infiltration: [stealth, marksmanship, demolition]
  weapons: [military, exotic, concealed, melee]
  martial-arts: []
