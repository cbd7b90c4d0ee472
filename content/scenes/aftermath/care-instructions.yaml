title: Care instructions
slot: aftermath
mood: quiet
when:
  facts: [won]
text: >
  In the enemy's quarters, under a lamp, someone has been growing things in a row of helmets. They are native
  to {planet}: glassy, blue, and turning slowly to follow you. A note is propped against the first. To whoever
  takes this position, it says. Water on Tuesdays. The small one bites. I think they may be the last, as we
  built the landing pad on the rest. Please. It is signed Pte. Okonjo-Baird.
options:
  - id: seed
    label: Work out how to make them set seed.
    check: { field: xenobiology, approach: patience, hard: true, items: [survival-kit] }
    success:
      text: >
        They need to be shaken, as if by a herd. You walk a mech past twice. By evening there are seeds like
        beads for every child in the district.
      goodwill: 2
    failure:
      text: >
        You give them a nourishing feed, and all but the small one shatter. An old woman who came to see them
        goes away again.
      goodwill: -1
    critical:
      text: >
        They turn towards reactors, you find, from miles off, and they seed at a footfall. You keep the small
        one on the dashboard.
      goodwill: 2
      edges: [marked]
      because: A small blue plant on your dashboard is pointing at the enemy.
  - id: potbound
    label: Knock one out of its helmet and look at the roots.
    needs: { background: farmer }
    success:
      text: >
        Pot-bound and drowned, like everything that was ever loved by an amateur. You divide six into forty,
        and hand them round to people who remember them wild.
      goodwill: 2
  - id: return
    label: Send them across the lines, with a note of your own.
    success:
      text: >
        They go under a white flag. Your own side thinks you have gone soft. A week later an unsigned card
        comes, giving a sentry's hours.
      goodwill: -1
      edges: [surprise]
      because: A grateful gardener has told you when the sentry changes.
  - id: sell
    label: Sell them to a collector, for the war chest.
    success:
      text: >
        The last of anything fetches a good price. It pays for a hired gun, and they will be very well looked
        after, in a vault.
      edges: [ally]
      goodwill: -2
      because: Six blue plants paid for the machine beside you.
improvised:
  hard: true
  success:
    text: A schoolteacher takes them on, and writes TUESDAYS on the wall.
    goodwill: 1
  failure:
    text: The lamp is requisitioned while your back is turned. They are grey by morning.
    goodwill: -1
