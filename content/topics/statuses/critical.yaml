name: Critical
kind: status
also: [breach, breaches]
text: >
  At 0 HP, and still fighting. Any more damage is a breach: roll a d6 and add the breaches that it has had
  this mission. 1 or 2 hurts a weapon or system; 3 or 4 a core component; 5 or 6 leaves it Disabled; on 7 or
  more it is Destroyed. Any healing ends Critical.
