name: Reactive Clothing
text: Changes its look to make a disguise, or camouflages you while you keep still.
fields: [infiltration, etiquette]
