name: AI Specialist
text: >
  You kept shackled minds sane and on task. It was part programming, part diplomacy and part sitting up with
  them at night.
question: What did a machine once ask you that you could not answer?
answer: A harbour mind asked whether I would miss it, an hour before I reset it.
fields:
  artificial-intelligence: []
  information-systems: []
  electronics: []
