name: Reactive Clothing
text: TODO
fields: [infiltration, etiquette]
