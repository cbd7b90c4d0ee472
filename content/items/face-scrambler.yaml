name: HORUS Face Scrambler
text: TODO
fields: [criminal, infiltration]
