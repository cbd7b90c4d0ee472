lines:
  kill:
    - "I trained that one. Not well enough."
    - "Same drill as ever. I wrote it."
    - "Sorry, Sergeant."
    - "They should have changed the codes."
    - "That is how it feels from your side, then."
  miss:
    - "Habit. I still see them as green."
    - "I knew the paint. It put me off."
    - "Not a word."
    - "Your ranging tables are a disgrace."
  hurt:
    - "They seem to have taken it personally."
    - "That was for the resignation letter."
    - "Their aim has improved since I left."
    - "Was that them, or one of you?"
  critical:
    - "They won't take me prisoner, you know."
    - "This is where you find out if I stay."
    - "I could use the mercy again."
  down:
    - "Only I get to do that to {mate}."
    - "On {mate}, all of you. Move!"
    - "{mate} is down. I'll take the left."
    - "I know where they'll go next. Guard {mate}."
  victory:
    - "So this is what you do afterwards. Shout."
    - "We were never this untidy. It works."
    - "Let me talk to the prisoners."
  defeat:
    - "I picked a fine time to change sides."
    - "This way. I know where the pickets are."
    - "They'll be insufferable. I was."
