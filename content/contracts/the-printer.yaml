pitch: Their printer replaces every machine you wreck.
objective: destroy
subject: the mech printer
brief: >
  {contact} lays out three pictures of wrecked enemy mechs. All three have the same flaw in the left knee.
  "One printer, at {place}, running day and night. You break them and it makes more. We're mending ours with
  bedsteads." It is being recalibrated this week, so the guard is whatever has already come off the bed.
  Destroy it before the technicians finish, or the next batch will have good knees.
won: >
  The printer dies halfway through a job, leaving a pair of legs standing in the wreckage. For the first
  time in this war, enemy pilots are being told to be careful with the equipment.
lost: >
  The printer is back at work before you are home. The next machine that our scouts see is still warm from
  the bed, and there is nothing wrong with its knee.
