name: Mag-clamps
text: TODO
fields: [athletics]
