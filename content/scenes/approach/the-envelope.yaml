title: The envelope
slot: approach
when:
  conflicts: [unshackled]
  act: 1
text: >
  The Parish has lent you a guide, a girl called Tuppence Arkwright, who chooses every turning with a pair of
  dice so that ALMANAC cannot know it. After nineteen throws she brings you to a spot that nobody could have
  foreseen. There is an envelope waiting, addressed to the squad, and dusty. On the front is typed: How it all
  turns out for you. No obligation. "Don't," says Tuppence. "Mum only read the first line."
options:
  - id: seal
    label: Put it away unopened.
    success:
      text: >
        It goes behind the seat, where you can feel it. Tuppence looks at you with respect, and throws a
        double six to send you on.
      goodwill: 1
      remember:
        flag: envelope-sealed
        text: You carried ALMANAC's envelope and did not open it.
  - id: open
    label: Open it.
    success:
      text: >
        The first page is today, with a diagram. You stop there, or think that you did. Tuppence will not walk
        beside you any more.
      edges: [marked, forward]
      goodwill: -2
      because: You have read how this one begins.
      remember:
        flag: envelope-opened
        text: You opened ALMANAC's envelope, and read the first page.
  - id: trick
    label: Work out how it was done.
    check: { field: artificial-intelligence, approach: reason, hard: true }
    success:
      text: >
        It cannot predict dice. It has simply left an envelope everywhere. You find four more within a minute,
        and Tuppence laughs until she has to sit down.
      goodwill: 1
      alarm: -1
    failure:
      text: You model it modelling you, and come to yourself an hour later with the flap half lifted.
      edges: [rushed]
      because: You lost an hour thinking about an envelope.
    critical:
      text: >
        It has left one everywhere, and the dust shows where it thought you least likely to go. You go there.
      edges: [surprise, forward]
      because: You came by the route that ALMANAC rated lowest.
  - id: loaded
    label: Ask to see those dice.
    needs: { background: criminal }
    success:
      text: >
        You roll them twice and bite one. They are shaved, and were a birthday present from nobody she can
        remember. You lend her an honest pair.
      edges: [surprise]
      because: Your guide has honest dice at last, and you were not forecast.
improvised:
  hard: true
  success:
    text: For a moment, every radio in the squad makes a small, pleased noise of surprise.
    alarm: -1
  failure:
    text: On the back of the envelope, in smaller type, is what you have just done.
    alarm: 1
