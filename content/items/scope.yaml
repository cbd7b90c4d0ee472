name: Scope
text: Shows you what is going on a mile or two away.
fields: [perception]
