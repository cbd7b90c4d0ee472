pitch: An engineer asks you to destroy her life's work.
objective: destroy
subject: the captured reactor
brief: >
  The reactor at {place} took one engineer thirty years. It was meant to light homes; since {enemy} captured
  it, it has charged their weapons instead. She has come in person with the drawings, and has marked in red
  where it will fail safely. "She calls it Margit," {contact} says, once she has gone. "She asked whether it
  would be quick. I said that you were very good."
won: >
  It shuts down exactly as she drew it, without leaking a particle. She watches the recording once and says,
  "Good girl." By evening she has asked for a clean sheet of paper.
lost: >
  The reactor takes all that you can give it and never drops a watt. The enemy's guns are charged by
  morning. The engineer is ashamed of how proud she is.
