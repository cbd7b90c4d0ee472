name: Handheld Printer
text: TODO
fields: [engineering, criminal]
