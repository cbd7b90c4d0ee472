lines:
  kill:
    - "I got one! Sorry. Target destroyed."
    - "It worked! It's just like the diagram!"
    - "Did they get out? Did anyone see?"
    - "Was that me? That was me."
    - "Oh. They do fall over."
  miss:
    - "Sorry! Sorry. Correcting."
    - "The manual says to lead them. I led."
    - "Please don't put that in the report."
    - "Breathe, squeeze. I forgot to breathe."
  hurt:
    - "Is it meant to make that noise?"
    - "I'm fine! Something's come off!"
    - "They're shooting at me specifically!"
    - "Taking fire, um, from the front."
  critical:
    - "There's no page for this light."
    - "I shouldn't be here. I really shouldn't."
    - "Tell me what to do and I'll do it."
  down:
    - "{mate}'s down! What do I do?"
    - "But {mate}'s the good one!"
    - "I'll cover {mate}. I can. I can do that."
    - "{mate}, please respond. Please."
  victory:
    - "Is that it? Did we pass?"
    - "My hands won't let go of the sticks."
    - "I didn't get anybody killed!"
    - "Permission to be sick."
  defeat:
    - "Was it me? You can say if it was me."
    - "They never covered this at the depot."
    - "I'll do better. I'll read it all again."
