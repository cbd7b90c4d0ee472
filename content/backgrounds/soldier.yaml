name: Soldier
text: >
  You marched, dug, waited and sometimes fought, on foot. You remember what a mech looks like from
  underneath.
question: Who got you through your first war?
answer: Sergeant Amadi carried me nine miles, and I have never managed to thank her.
fields:
  weapons: [military, heavy, melee]
  athletics: []
  martial-arts: []
