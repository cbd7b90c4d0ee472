name: Nanite Spray
text: Paints messages that passers-by cannot see.
fields: [criminal]
