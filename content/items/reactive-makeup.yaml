name: Reactive Makeup
text: TODO
fields: [etiquette, pop-culture]
