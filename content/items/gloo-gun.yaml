name: G.L.O.O. Gun
text: Sprays a fast-setting glue that plugs a breach or fixes a thing where it stands.
fields: [mechanics, engineering]
