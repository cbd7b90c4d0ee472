name: I.P.S. Deployable Defilade
text: A pack that springs open into a waist-high barricade, wherever you need cover.
fields: [weapons]
