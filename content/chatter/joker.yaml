lines:
  kill:
    - "Thank you, you've been a lovely target."
    - "And he's here all week. In pieces."
    - "Exit, pursued by shrapnel."
    - "Timing! It's all timing."
    - "Always leave them wanting less."
  miss:
    - "That was the rehearsal."
    - "Tough room."
    - "I was aiming at his confidence."
    - "It went over their heads. Story of my life."
  hurt:
    - "Everyone's a critic."
    - "I preferred it when they threw fruit."
    - "Not the face! It's rented!"
    - "Is there a welder in the house?"
  critical:
    - "So a pilot walks into a, into a..."
    - "I'm dying out here. Not the usual way."
    - "Ha. Lot of red lights. Very festive."
  down:
    - "{mate}? That's your cue. {mate}?"
    - "Get up, {mate}. It isn't funny."
    - "No, no, no. Not {mate}."
    - "Say something, {mate}. Heckle me."
  victory:
    - "No encores. I mean it."
    - "And that's the matinee."
    - "Tip your mechanic on the way out."
    - "I wasn't scared. That was the act."
  defeat:
    - "Bring the curtain down. Quickly."
    - "I've got nothing. Give me a minute."
    - "We'll fix it before we tour."
