title: A part number
slot: aftermath
when:
  arc: { voice: old-hand, step: 1 }
text: >
  A salvage dealer has set up a stall at {place} before the wrecks are cold. {mate}, who never buys anything,
  has stopped at a box of old radios and turned one over. A lance and a figure nine are stencilled underneath.
  "Sixty of us went up the Sele valley, on an order," {mate} says. "I had a bad knee joint and was late. No
  one has ever owned to sending it." The dealer, watching, has quietly removed the price tag.
options:
  - id: read
    label: See whether it still holds the last message.
    check: { field: electronics, approach: patience, hard: true }
    success:
      text: >
        ADVANCE AT ONCE, GROUND IS CLEAR. There is no name, only an operator's number. {mate} writes it inside
        a cuff, and talks that night about the sixty, and how to avoid being them.
      edges: [dug-in]
      because: What happened to the Ninth has taught you to dig before you are told.
    failure:
      text: >
        It plays the last six minutes, aloud, to the whole stall. {mate} names each voice as it stops. None of
        you sleeps.
      edges: [ambushed]
      because: You have all been hearing the Ninth Lancers in your sleep.
    critical:
      text: >
        You get the order, the operator's number, and a trick of the Ninth's for ranging by echo that no one
        living had remembered.
      edges: [marked]
      restore: true
      because: You ranged the enemy by a method of the Ninth Lancers.
  - id: lean
    label: Ask the dealer where he robs his graves.
    check: { field: intimidation, approach: force, opposed: 0 }
    success:
      text: >
        He bought it from an army archive that was told to lose a shelf. He gives you the radio, the
        archivist's name, and a short cut that he uses for reaching battles early.
      edges: [forward]
      because: You came by the salvage dealer's short cut.
    failure:
      text: >
        He shouts that pilots are looting honest traders, and has a crowd in no time. {mate} pays triple, and
        leaves with it under one arm.
      goodwill: -1
  - id: infantry
    label: Ask which infantry were there. Somebody walked behind.
    needs: { background: soldier }
    success:
      text: >
        Cavalry never think of it. You ask along the ration queue, and by supper have found a cook who saw the
        order carried in. She and her section adopt {mate} on the spot.
      edges: [ally]
      because: Some infantry who remember the Ninth have come along.
  - id: buy
    label: Pay what he asks, out of the repair fund.
    success:
      text: >
        {mate} says that it was a stupid price, and that radios were better then. It rides in the cockpit from
        now on, switched to receive.
      restore: true
      edges: [rushed]
      because: The repair fund went on an old radio, and the work was slow.
improvised:
  hard: true
  success:
    text: >
      The radio is yours, and the number of the operator who sent that order. "Well," says {mate}. "It's a
      start. It was raining, you know."
    restore: true
  failure:
    text: >
      The dealer smells a scandal, and packs up. {mate} follows his cart for two days to get a look at the log.
    edges: [rushed]
    because: You had to wait for a pilot who had gone after a radio.
