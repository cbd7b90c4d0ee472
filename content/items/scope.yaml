name: Scope
text: TODO
fields: [perception]
