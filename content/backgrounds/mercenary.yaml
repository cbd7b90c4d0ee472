name: Mercenary
text: >
  You have fought under seven flags and can hum none of the anthems. You read the contract first and count
  the money twice.
question: What was the one job you would not finish?
answer: I was paid to clear a village, and spent the fee on trucks to move it instead.
fields:
  martial-arts: []
  intimidation: []
  weapons: [military, melee, personalized, concealed]
