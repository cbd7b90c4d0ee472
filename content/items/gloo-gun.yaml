name: G.L.O.O. Gun
text: TODO
fields: [mechanics, engineering]
