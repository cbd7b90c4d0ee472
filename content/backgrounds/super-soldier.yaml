name: Super Soldier
text: >
  You were designed, grown and drilled for war, and are stronger and quicker than anybody should be. Small
  talk was left out.
question: What became of the others in your batch?
answer: There were twelve of us, and I am looking for the other one who ran.
fields:
  martial-arts: [extraordinary]
  athletics: [extraordinary]
  perception: [extraordinary]
