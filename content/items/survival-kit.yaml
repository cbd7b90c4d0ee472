name: Wilderness Survival Kit
text: TODO
fields: [survival]
