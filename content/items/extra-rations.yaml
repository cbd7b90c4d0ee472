name: Extra Rations
text: Real coffee, chocolate and other small luxuries, for making friends or making deals.
fields: [persuasion]
