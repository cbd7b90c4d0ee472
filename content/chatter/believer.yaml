lines:
  kill:
    - "Go gently. Someone will ring for you."
    - "That is one more name for the evening."
    - "Forgive me. I meant it."
    - "Rest, now."
    - "I hope that was quick."
  miss:
    - "Spared, then. Not by me."
    - "It was not your hour."
    - "My hand doubted."
    - "I did bless that one."
  hurt:
    - "I have been struck harder by a bell rope."
    - "Yes. I deserved some of that."
    - "Peace, old machine. Peace."
    - "It rings true. Nothing cracked."
  critical:
    - "I can hear the small bell, friends."
    - "I am not afraid. I am a little afraid."
    - "Not yet, please. I have a letter to finish."
  down:
    - "Not {mate}. Take it up with me."
    - "Hold on, {mate}. Breathe with my count."
    - "I am coming, {mate}."
    - "Keep {mate}. Keep {mate}. Keep {mate}."
  victory:
    - "Listen. That is what quiet sounds like."
    - "Give thanks, and see to their wounded."
    - "Done, and in time for evensong."
    - "Let nobody cheer just yet."
  defeat:
    - "We were not promised this one."
    - "Come away. Bring whoever you can."
    - "I will ask why. I don't expect a reply."
