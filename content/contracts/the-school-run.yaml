pitch: Get the last school out of the line of fire.
objective: escort
subject: the school bus
brief: >
  The school at {place} has stayed open through everything, because the head teacher would not be told. Now
  there is a shell in the gymnasium and she has changed her mind. There is one bus, plated with oven doors,
  and one way out, which {enemy} watches. "She's told them it's an outing," says {contact}. "They've been
  given worksheets. If a child holds one up to the window, you're question four."
won: >
  Thirty-eight get off, and she counts them twice. A week later an envelope of drawings reaches the hangar. In
  most of them you are taller than the sun, and in one you have been given a handbag.
lost: >
  The children are got out through the floor hatch and led back the way they came, holding a rope. They sleep
  in the school cellar now. The head teacher has stopped ringing the bell.
