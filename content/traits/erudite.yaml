name: Erudite
text: You have read about this somewhere, and remember the page.
approaches: [reason, patience]
