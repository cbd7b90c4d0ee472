rescue: true
pitch: "{captive} is alive, and is being moved tonight."
objective: recover
subject: the cell keys
brief: >
  A laundress at {place} has been washing a flight suit with the squad's patch on it, and sent {elder} a
  button. {captive} is in the cellars there until tonight, when the transport comes. The doors answer to
  codes that the guard keeps at separate posts. "This is not a contract," says {contact}, putting it on the
  board. "If it were, I should have to tell you that it isn't worth it."
won: >
  The last door opens on {captive}, thinner, sitting on the bunk with both boots already laced. "I heard the
  shooting," is all the thanks you get until the lift, when there is rather more.
lost: >
  The transport leaves on time. The laundress sends a second button, and word that there will be no more.
