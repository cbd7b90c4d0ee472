name: Sound System
text: TODO
fields: [intimidation, pop-culture]
