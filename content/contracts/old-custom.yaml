pitch: Settle a town by single combat, and spare it a battle.
objective: duel
subject: the Standard-Bearer
brief: >
  There is a law on {planet}, never repealed, by which a town may be decided by two champions and left
  standing. {elder} found it in a cupboard. To everybody's surprise {enemy} has agreed, having a
  Standard-Bearer who has never lost. The ground is {place}. "Seconds are allowed to fight each other,"
  {contact} says, reading. "The loser's side has until sunset to leave. There's something here about a goose,
  but we're ignoring that."
won: >
  They keep their word, and march out past windows with all the glass still in. The Standard-Bearer, on a
  stretcher, has them stop beside you so that she can hand over the goose.
lost: >
  The law is the law. {elder} carries the keys out on a cushion, and the town changes hands without losing a
  slate. People who cheered you that morning are careful not to know you.
