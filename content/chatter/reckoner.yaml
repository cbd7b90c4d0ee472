lines:
  kill:
    - "One fewer. I'll carry it forward."
    - "That was two years' wages, walking."
    - "Written off."
    - "Cheap, at the price."
    - "Somebody will have to sign for that."
  miss:
    - "Ninety manna, into a wall."
    - "I'm booking that as a warning shot."
    - "Off by four per cent. Four!"
    - "Don't tell stores."
  hurt:
    - "That panel was paid for!"
    - "There goes the deposit."
    - "Noted. With interest."
    - "I felt that in my savings."
  critical:
    - "I'm overdrawn here. Badly."
    - "Nothing left in reserve."
    - "If this goes wrong, send my pay to my sister."
  down:
    - "{mate}! No. Count off, {mate}!"
    - "We're one short. I hate being one short."
    - "Cover {mate}. I don't care what it costs."
    - "Get to {mate}. Leave the salvage."
  victory:
    - "In the black. Just."
    - "Pick up your brass, it's worth something."
    - "That's eight days off her contract."
    - "I make it a win. I'll check."
  defeat:
    - "No bonus, then."
    - "I've run it three ways. We lost."
    - "All that, for nothing. I have the figure."
