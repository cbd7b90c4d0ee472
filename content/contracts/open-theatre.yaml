pitch: A surgeon will not leave until she has finished.
objective: hold
subject: the field hospital
brief: >
  "We evacuated the hospital at {place} last night," says {contact}. "All but one sealed theatre. The
  surgeon has a nineteen-year-old open on the table and says that moving him is murder. I gave her a direct
  order. She asked me to hold the line, and put me down next to the suction." {Enemy} is already on the way.
  Stand over that theatre until she closes.
won: >
  The surgeon comes out grey to the lips and tells you that your footsteps were a disgrace. Behind her, on
  the trolley, a boy is breathing by himself.
lost: >
  The theatre's lights fail with twenty minutes' work to do. She is taken prisoner with her gloves still on.
  {contact} has the boy's address, and starts the letter several times.
