name: Etiquette
text: TODO
specialities: [class, cultural, habitats, military, political]
words: []
