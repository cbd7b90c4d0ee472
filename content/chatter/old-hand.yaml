lines:
  kill:
    - "They still don't check their left."
    - "Stay down, youngster."
    - "Same as ever."
    - "They built them better in my day."
    - "That trick was old when I learned it."
  miss:
    - "Sights are off. Or the eyes."
    - "Hm. Used to make those."
    - "Nobody saw that."
    - "Wind. There's always wind."
  hurt:
    - "Had worse off a canteen door."
    - "Right on the old weld."
    - "Yes, yes. I know you're there."
    - "That'll ache when it rains."
  critical:
    - "This is how it sounded with the Ninth."
    - "I know this noise. Don't stand near me."
    - "Well. I've had a long run of overtime."
  down:
    - "Not again. I am not doing this again."
    - "{mate}, stay in the harness. I'm coming."
    - "Nobody leaves without {mate}."
    - "It should be me before you, {mate}."
  victory:
    - "Count heads. Then count them again."
    - "That'll do. Dry socks, everyone."
    - "Don't get a taste for it."
    - "Seen it done worse."
  defeat:
    - "Walk, don't run. Running gets you shot."
    - "Alive is a result."
    - "There'll be another hill. There always is."
