lines:
  kill:
    - "Down."
    - "One."
    - "Hatch opened. Good."
    - "Finished."
    - "That one was armed."
  miss:
    - "Wide."
    - "Mine. Sorry."
    - "Again."
    - "Hesitated."
  hurt:
    - "Hit."
    - "Still here."
    - "Fair."
    - "It'll hold."
  critical:
    - "Bad."
    - "Could use you."
    - "The tags. Left pocket. There's an address."
  down:
    - "{mate}."
    - "Going to {mate}."
    - "No."
    - "Talk to me, {mate}. I'll talk back."
  victory:
    - "Enough."
    - "Hands are up. Hold fire."
    - "All here?"
    - "Good work. All of you."
  defeat:
    - "Go. I'm last."
    - "Tomorrow."
    - "We tried."
