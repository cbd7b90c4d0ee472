name: AI Specialist
text: TODO
question: TODO
answer: TODO
fields:
  artificial-intelligence: []
  information-systems: []
  electronics: []
