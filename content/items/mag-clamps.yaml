name: Mag-clamps
text: Magnetic grips for climbing anything metal, or staying attached to it in zero-g.
fields: [athletics]
