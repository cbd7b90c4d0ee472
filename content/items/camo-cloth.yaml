name: Camo Cloth
text: A sheet that takes on the look of its surroundings and hides whatever is beneath it.
fields: [infiltration]
