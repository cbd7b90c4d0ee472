lines:
  kill:
    - "I expected that to take longer."
    - "One. Who is next in seniority?"
    - "You dropped your shoulder. You all do."
    - "Stay in the wreck. It's safer."
    - "I'll want that one's name, for the tally."
  miss:
    - "Oh, that was pretty. Do it again."
    - "Now I know which way you jump."
    - "Somebody has taught you something."
    - "A gift. There is only the one."
  hurt:
    - "Good. I was getting drowsy."
    - "Who was that? I like to know."
    - "I shall remember that angle."
    - "So the reports were not all padding."
  critical:
    - "So this is what it looks like from inside."
    - "Not to you. Not today."
    - "Control, I need... Control? Of course."
  down:
    - "I told them to keep their spacing."
    - "That one had a month to go."
    - "They send me children."
    - "You'll answer for that one."
  victory:
    - "Go home. Practise. I'll wait."
    - "Collect your people. I won't fire."
    - "Is that really all they sent?"
  defeat:
    - "Enjoy it. I learn quickly."
    - "I see how it was done. I see it."
    - "Well ridden. Damn you."
