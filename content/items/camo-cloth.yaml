name: Camo Cloth
text: TODO
fields: [infiltration]
