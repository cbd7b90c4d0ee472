title: The quarterly statement
slot: aftermath
when:
  arc: { voice: reckoner, step: 1 }
text: >
  {mate} is going over the field with a sack, picking up shell cases and calling out the running total. The
  reason came in the morning's post. It is a statement from Lindqvist Bonded Labour, concerning a sister,
  Noor. Last quarter {mate} paid off four thousand, and the balance has risen by six hundred. Noor has been
  charged for air, for boots, and for a birthday cake. "Two hundred and nine," says {mate}, stooping. "She
  doesn't like cake."
options:
  - id: audit
    label: Go through the statement line by line.
    check: { field: information-systems, approach: patience, hard: true }
    success:
      text: >
        They have billed the same air twice. It is only nine hundred back, but {mate} has never had anything
        back before, and recounts the squad's ammunition out of sheer joy.
      edges: [time]
      because: An exact count of your stores has cut an hour from the loading.
    failure:
      text: >
        You find an error, and write in. It was in Noor's favour. {mate} takes on night work to cover the
        correction.
      edges: [ambushed]
      because: One of you has been working nights, and it shows.
    critical:
      text: >
        The same trick is in every contract that the firm holds on {planet}. A dozen local families get refunds
        too. The balance is still enormous.
      goodwill: 2
  - id: scrap
    label: Find something out here worth more than brass.
    check: { field: mechanics, approach: bargaining, hard: true, items: [scope] }
    success:
      text: >
        You draw a whole targeting crystal out of a wreck. Before it is sold, {mate} lets you read what it was
        last looking at.
      edges: [marked]
      because: A salvaged targeting crystal showed you the enemy's order of battle.
    failure:
      text: You strip a fine pump from what turns out to be the district's only fire engine.
      goodwill: -1
  - id: sack
    label: Take the other side of the sack.
    success:
      text: >
        It comes to thirty-one manna by the time you are both too stiff to bend. {mate} enters half of it as a
        loan from you, and will not be argued with.
      restore: true
      edges: [rushed]
      because: You stayed too long gathering brass, and have been behind ever since.
improvised:
  hard: true
  success:
    text: >
      {mate} does the sum again, and the day of Noor's release has moved eight days nearer. It is still in
      another decade.
    restore: true
  failure:
    text: >
      The scrap belongs to {locals}, by old custom. They watch {mate} empty the sack, and count it back.
    goodwill: -1
