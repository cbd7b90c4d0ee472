name: First Aid Medi-gel
text: TODO
fields: [medicine]
