name: I.P.S. Deployable Defilade
text: TODO
fields: [weapons]
