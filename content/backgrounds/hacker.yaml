name: Hacker
text: >
  You lived on the Omninet under a dozen names, opening whatever was marked private. Some of it you wish you
  had left shut.
question: What did you find that you were never meant to see?
answer: I found the casualty list for an accident, dated a week before it happened.
fields:
  hacking: []
  information-systems: []
  criminal: [forgery, deception]
