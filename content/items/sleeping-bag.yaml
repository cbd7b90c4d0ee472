name: Sleeping Bag
text: Keeps out bitter cold and fierce heat, and will even stand up to fire.
fields: [survival]
