name: Criminal
text: >
  You made a living from other people's trust, locks and paperwork. Every city has a back way in, and you
  can smell it.
question: Who paid for your last job?
answer: My sister is serving the twelve years that should have been mine.
fields:
  criminal: [forgery, deception, disguise]
  survival: [urban]
  intimidation: []
