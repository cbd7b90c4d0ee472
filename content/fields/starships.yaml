name: Starships
text: TODO
specialities: [drives, maintenance, piloting, reactors, weapons]
words: []
