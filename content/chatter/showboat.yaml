lines:
  kill:
    - "Tell me somebody was recording."
    - "Spell my name right on the way down."
    - "And that's the poster."
    - "From my bad side, too."
    - "You're welcome, history."
  miss:
    - "We'll cut that bit."
    - "Building suspense."
    - "The light was in my eyes."
    - "That was for the background. Atmosphere."
  hurt:
    - "Do you know who I am?"
    - "That was nine coats of lacquer!"
    - "A scar. Good. It tests well."
    - "Of course they all aim at me."
  critical:
    - "Is this going out live? Can she see it?"
    - "Not here. Nobody's even heard of here."
    - "Cameras off. I mean it. I need help."
  down:
    - "Over here! Look at me, not {mate}!"
    - "{mate}, you can't leave me top billing."
    - "Forget the shot. Where's {mate}?"
    - "I'll draw them off {mate}. I'm good at it."
  victory:
    - "Hold the pose. Hold it. Lovely."
    - "They'll hear about that three gates away."
    - "I'd like to thank the enemy."
    - "Surely that one makes the news."
  defeat:
    - "This never happened."
    - "Every legend has a second act."
    - "Keep my name off this one."
