name: Wilderness Survival Kit
text: Air to breathe, water to drink and a shelter to sleep in, all in one pack.
fields: [survival]
