name: Champion
text: The best they have, in a machine built for one opponent at a time. It fights at any range.
letter: "*"
role: striker
hp: 22
armor: 1
evasion: 9
speed: 4
hull: 1
agility: 1
weapons: [service-carbine, pile-driver]
