lines:
  kill:
    - "That one wanted pruning."
    - "Back to the soil, dear."
    - "Out by the root."
    - "Somebody cooked for that one, once."
    - "There. Now the rest have some light."
  miss:
    - "Oh, bother. I've ploughed it."
    - "Well, that ground needed turning."
    - "Hold still, you weed."
    - "That's what comes of skipping lunch."
  hurt:
    - "Mind the pot!"
    - "You've spilled my soup, you lout."
    - "Only bark. It'll heal over."
    - "Now that was just bad manners."
  critical:
    - "If I don't get out, the cutting's behind the seat."
    - "I'm cut to the heartwood, loves."
    - "Half a cup, mornings. Somebody remember."
  down:
    - "{mate}! Oh, my poor lamb."
    - "You leave {mate} alone!"
    - "Stay warm, {mate}. I'm on my way."
    - "{mate} hadn't even eaten."
  victory:
    - "Right. Who's hungry?"
    - "Things will grow here. Give it a year."
    - "All in before the frost."
    - "Wipe your feet, all of you."
  defeat:
    - "Some years the crop fails."
    - "Come home. There's something in the pot."
    - "Cut back hard. We'll come again in spring."
