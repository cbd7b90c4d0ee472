name: Assassin
text: Crosses the field unseen to put a knife in somebody.
trick:
  name: Unseen
  text: Hides on any turn it does not attack, then strikes for +1d6. Scan for Hidden, or kill it once it shows itself.
letter: k
role: striker
cost: 5
hp: 18
evasion: 11
speed: 6
agility: 2
weapons: [stiletto]
gear: [mirage-shroud]
