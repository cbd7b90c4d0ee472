name: Overheating
kind: status
also: [overheat, overheated]
text: >
  Its heat is above its capacity. It rolls a d6 as each of its turns starts: 5 or 6, Impaired for that turn; 3
  or 4, Jammed for that turn; 2, Volatile; 1, Shut Down, or Overloading if it is already Volatile.
