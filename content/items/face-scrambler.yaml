name: HORUS Face Scrambler
text: Projects a false face and voice. Fools cameras, AIs and distant eyes, but nobody close up.
fields: [criminal, infiltration]
