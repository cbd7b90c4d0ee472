name: Stimulants
text: TODO
fields: [athletics, martial-arts]
