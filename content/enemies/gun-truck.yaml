name: Gun Truck
text: A driver, a gunner and no armor at all. At half HP one is dead and it is Crippled.
trick:
  name: Drive-By
  text: "+3 damage after driving 4 cells or more. Hem it in, or take half its HP to slow it."
kind: vehicle
letter: g
role: striker
cost: 4
hp: 20
evasion: 8
eDefense: 6
speed: 6
weapons: [pintle-gun]
