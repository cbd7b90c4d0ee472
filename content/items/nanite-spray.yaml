name: Nanite Spray
text: TODO
fields: [criminal]
