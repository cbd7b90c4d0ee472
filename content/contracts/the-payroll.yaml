pitch: Rob the enemy's paymaster. It is strategy, honestly.
objective: recover
subject: the enemy's payroll
brief: >
  "I want to be clear that this is a military operation," says {contact}, who is looking happier than you
  have ever seen. The enemy's hired crews and suppliers take only hard tokens, and a whole quarter's worth
  is passing through {place} in three strongboxes. If it goes missing, so will their fuel, their spares and
  their dinners. Our own cooks have not been paid since you landed. There will be a count afterwards.
won: >
  The cooks are paid, with arrears, and there is pudding. Across the lines, {commander} is reported to be
  signing promissory notes for a queue that goes twice round the headquarters.
lost: >
  The payroll gets through, with a bonus for those who defended it. You come home with a single token,
  lodged in a knee joint. {contact} enters it in the accounts.
