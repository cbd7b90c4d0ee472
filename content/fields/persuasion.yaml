name: Persuasion
text: TODO
specialities: [charisma, diplomacy, ideological, privilege, professional, rank, religious, reputation]
words: []
