name: Handheld Printer
text: Makes simple objects out of plastic, so long as you have the pattern chip.
fields: [engineering, criminal]
