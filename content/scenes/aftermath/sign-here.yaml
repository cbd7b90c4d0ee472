title: Sign here
slot: aftermath
when:
  facts: [won]
text: >
  Everyone else in the enemy's supply bunker has run. Quartermaster-Sergeant Obuya has stayed, behind a
  counter, under a sign about queuing. She accepts that you have captured the position. The stores are
  another matter: she signed for four thousand and six items, and she will release them against a receipt
  from a competent authority. The cage behind her is wired to a thermite charge. She has signed for that
  too.
options:
  - id: inventory
    label: Do the inventory with her, line by line.
    check: { field: etiquette, speciality: military, approach: patience, hard: true }
    success:
      text: >
        It takes five hours. At the end she lists herself as item four thousand and seven, hands you the
        pen, and asks where prisoners are to report.
      bond:
        id: obuya
        name: Quartermaster-Sergeant Obuya
        fields: [etiquette, information-systems, mechanics]
      remember:
        flag: obuya-signed-for
        text: You took an enemy quartermaster prisoner, and gave a receipt for her.
    failure:
      text: >
        You initial a page without counting it. She looks at you with real sorrow, steps outside, and
        presses the switch. The blankets were meant for {locals}.
      goodwill: -1
  - id: forge
    label: Produce a release order from {commander}.
    check: { field: criminal, speciality: forgery, approach: guile, items: [handheld-printer], hard: true }
    success:
      text: >
        She holds it to the light, sighs, and gives you the keys and her stamp. With that stamp you could
        requisition nearly anything from the other side.
      asset:
        id: enemy-stamp
        name: An enemy quartermaster's stamp
        fields: [criminal, infiltration]
    failure:
      text: >
        "Wrong form," she says, and sends it up the line for checking before you can stop her. It has your
        squad's details on it, neatly printed.
      edges: [reinforced]
      because: A bad forgery told the enemy which squad to watch for.
    critical:
      text: >
        The order is so good that she forwards a copy. Three other depots comply with it, and ship their
        ammunition to nowhere.
      asset:
        id: enemy-stamp
        name: An enemy quartermaster's stamp
        fields: [criminal, infiltration]
      edges: [sabotaged]
      because: Your forged order sent their heavy ammunition to the wrong depot.
  - id: defuse
    label: Get at the charge while she explains the rules.
    check: { field: demolition, approach: caution }
    success:
      text: >
        The detonator comes out like a tooth. She notes the time and the damage, and you hand the food and
        blankets to {locals}.
      goodwill: 1
    failure:
      text: >
        There is a second detonator; she likes to keep a spare. The smoke gets into every sensor you own,
        and it does not wash out.
      edges: [ambushed]
      because: Your sensors are still fogged with thermite smoke.
  - id: pocket
    label: Sign for anything. Sell the lot.
    needs: { trait: greedy }
    success:
      text: >
        You sign as the Emperor of Cradle. The medicines fetch a wonderful price from people who had
        expected to be given them.
      goodwill: -2
      asset:
        id: full-purse
        name: A purse of manna, badly come by
        fields: [persuasion, criminal]
improvised:
  hard: true
  success:
    text: >
      She considers it, finds a regulation that nearly covers the case, and unlocks the cage. The best of it
      is a stack of barrier panels.
    edges: [dug-in]
    because: These barriers came out of a captured supply cage.
  failure:
    text: >
      "Irregular," she says, and puts on her goggles. A year's worth of supplies burns, with {locals}
      looking on.
    goodwill: -1
