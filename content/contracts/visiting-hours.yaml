rescue: true
pitch: "{captive} is alive, and is being moved tonight."
objective: rescue
subject: your pilot
brief: >
  A laundress at {place} has been washing a flight suit with the squad's patch on it, and sent {elder} a
  button. She has been told to have it dry by tonight, when the prison wagon leaves. {captive} will be in one
  of its cells, and she does not know which. "This is not a contract," says {contact}, putting it on the
  board. "If it were, I should have to tell you that it isn't worth it."
won: >
  The last door opens on {captive}, thinner, sitting on the bench with both boots already laced. "I heard the
  shooting," is all the thanks you get until the lift, when there is rather more.
lost: >
  The wagon keeps to its timetable. The laundress sends a second button, and word that there will be no more.
