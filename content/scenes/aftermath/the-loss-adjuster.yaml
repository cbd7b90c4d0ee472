title: The loss adjuster
slot: aftermath
when:
  collateral: true
text: >
  {Patron} has sent a loss adjuster, a soft-spoken woman named Mrs Adeyemi-Roth, to close the file on
  {collateral}. She has the telemetry. She has marked the instant at which you chose, and the instant at which
  the choice paid off, and they are less than two seconds apart. "I don't judge," she says. "I only need a
  figure for what was lost and a figure for what was gained. Most people find that they can do one of them."
options:
  - id: case
    label: Show her what those two seconds bought.
    check: { field: physics, approach: reason, hard: true }
    success:
      text: >
        You run the moment forward the other way, and she watches who dies. She enters it as a sound purchase,
        and releases the money to make good what can be.
      goodwill: 1
      restore: true
    failure:
      text: >
        You run it forward the other way, and it comes out much the same. You would have managed without. She
        offers you a peppermint.
      edges: [ambushed]
      because: One of you keeps going over two seconds of an old fight.
    critical:
      text: >
        Your working is so clear that she has it made doctrine. A budget is found, and part of it arrives as
        barricades.
      goodwill: 1
      edges: [dug-in]
      because: A loss adjuster found you a budget for barricades.
  - id: enemy
    label: Put it down to enemy action.
    check: { field: criminal, speciality: forgery, approach: guile, opposed: 1 }
    success:
      text: >
        She looks at the altered trace for a while, and initials it. The enemy is sent a bill and a very bad
        press.
      goodwill: 2
    failure:
      text: >
        She has the original in her bag. Everything that you have ever claimed for is now to be looked at
        again.
      edges: [rushed]
      goodwill: -1
      because: Your stores were frozen for an audit.
  - id: own
    label: Say that there is no figure, and that you chose it.
    success:
      text: >
        She writes that down exactly, and it is posted where anyone may read it. "That's the first this year,"
        she says. You sleep through the night.
      restore: true
      goodwill: -1
  - id: pay
    label: Tell her to take it out of your share.
    success:
      text: >
        She works out that you will be clear in ninety years. The squad goes on half spares meanwhile, and
        those who lost by it are paid by Friday.
      goodwill: 1
      edges: [scattered]
      because: You are paying for an old choice with half spares, and the mechs cannot keep together.
improvised:
  hard: true
  success:
    text: >
      She finds a heading that it will go under, and ties the file with tape. It is a very thin file.
    restore: true
  failure:
    text: >
      She leaves the file open, and says that she will call again. She calls on the morning you are due to
      march.
    edges: [rushed]
    because: The loss adjuster called just as you were leaving.
