name: First Aid Medi-gel
text: Stops the bleeding and the pain. It will not restore a checked-off trait.
fields: [medicine]
