name: Extra Rations
text: TODO
fields: [persuasion]
