name: Infiltration
text: TODO
specialities: [deception, demolition, disguise, forgery, marksmanship, stealth]
words: []
