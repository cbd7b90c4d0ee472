title: Dinner at eight
slot: approach
party: alone
when:
  biomes: [city]
text: >
  One house in the street still has its windows, and every one is lit. The officers of {enemy} are dining. You
  have come ahead on foot, and from the laurels you can see the table, where a colonel is laying out
  tomorrow's defence with the cruets. At the kitchen door a cook is smoking, in tears of fury. Two of her
  waiters have been conscripted since the soup.
options:
  - id: guest
    label: Go in by the front door, late and unrepentant.
    check:
      field: etiquette
      speciality: class
      approach: charm
      hard: true
      items: [reactive-clothing, face-scrambler]
    success:
      text: >
        Each of them supposes that you are a cousin of one of the others. The colonel asks you to hold the
        mustard, which is his reserve.
      edges: [marked, forward]
      because: You had their whole plan explained to you over dinner.
    failure:
      text: >
        You pass the decanter the wrong way. Conversation stops. They let you finish your glass before they
        send for the guard.
      capture: true
    critical:
      text: >
        You wonder aloud whether the mustard would not be better out on the flank, by the fruit. The colonel
        is much struck, and telephones the order from his chair.
      edges: [marked, thinned]
      because: You saw their plan at dinner, and talked them into spoiling it.
  - id: waiter
    label: Offer the cook a pair of hands, and a herb.
    check: { field: biology, approach: guile, hard: true }
    success:
      text: >
        It grows along the garden wall and looks very like parsley. She knows quite well what it is, and chops
        it fine.
      edges: [surprise]
      because: Their officers are all unwell this morning.
    failure:
      text: >
        The colonel gardens. He holds a sprig up to the candle and has the kitchen staff arrested. You leave
        by the coal chute.
      goodwill: -1
      alarm: 1
  - id: window
    label: Read the table from the roof across the street.
    check: { field: perception, approach: patience, items: [scope] }
    success:
      text: >
        You cannot tell what the salt stands for. You can see that there is nothing at all on the side nearest
        the gravy.
      edges: [forward]
      because: The colonel's table showed a gap, and it was really there.
    failure:
      text: A footman draws the curtains. As he does so he looks straight at you, and goes to have a word.
      alarm: 1
  - id: gatecrash
    label: Go through the French windows and grab the colonel.
    needs: { trait: reckless }
    check: { field: martial-arts, approach: daring, hard: true, dangerous: true, difficulty: 1 }
    success:
      text: You leave with him over your shoulder, napkin and all. Nobody else had been listening to the plan.
      alarm: 1
      edges: [surprise, thinned]
      because: Their colonel is missing, along with the only copy of the plan.
    failure:
      text: There are fourteen officers at the table, and it is a regiment that dines with its swords on.
      capture: true
improvised:
  hard: true
  success:
    text: You are back in the laurels before the cheese, with the position of every cruet by heart.
    edges: [marked]
    because: You saw their defence laid out on a dinner table.
  failure:
    text: A dog finds you, a small one with a ribbon. It can be heard three streets away.
    alarm: 1
