name: Sleeping Bag
text: TODO
fields: [survival]
