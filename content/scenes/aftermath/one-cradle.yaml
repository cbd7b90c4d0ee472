title: One cradle
slot: aftermath
weight: 3
when:
  facts: [won, mauled]
text: >
  The aid station has one surgical cradle working, and a doctor who has been awake for two days. On the
  left-hand stretcher is an enemy signals major, who knows where everything is. On the right is a porter
  from {locals}, who was carrying water to your side when the squad's line broke. Each has about an hour.
  The cradle takes three. "I did the last six," the doctor says. "You brought them in. You choose."
options:
  - id: major
    label: The major.
    success:
      text: >
        He wakes grateful and talks for two days. What he says will save a great many people. The porter's
        wife is given the water cans back.
      front: -1
      goodwill: -2
      remember:
        flag: chose-the-major
        text: You gave the only cradle to an enemy major, for what he knew.
  - id: porter
    label: The porter.
    success:
      text: >
        The major hears you say it, and nods as at a correct answer. He asks you to stay, and you do. The
        porter is sitting up by morning.
      goodwill: 1
      remember:
        flag: chose-the-porter
        text: You gave the only cradle to a water porter, and sat with the man who did not get it.
  - id: operate
    label: Put one in the cradle. Do the other by hand.
    check: { field: medicine, approach: endurance, items: [medi-gel, stimulants], hard: true, difficulty: 1 }
    success:
      text: >
        Three hours on a mess table, with the doctor calling advice across the room. Both live. She looks at
        your stitches and tells you to come and find her any time.
      goodwill: 1
      bond:
        id: doctor-sefu
        name: Doctor Sefu
        fields: [medicine, biology]
    failure:
      text: >
        The major goes in the cradle, since the porter looks the easier job. He is not. You are still
        working some time after the doctor tells you to stop.
      goodwill: -2
  - id: rebuild
    label: Get the second cradle running off your reactor.
    check: { mech: engineering, difficulty: 1 }
    success:
      text: >
        You stand outside all night with a cable running from your chest, holding the voltage steady by
        hand. Both live, and the major is moved to mention a few things.
      goodwill: 1
      edges: [marked]
      because: A major who owes you his life described these units.
    failure:
      text: >
        The surge takes out both cradles and your own regulator. The doctor does what she can with her
        hands, and it is enough for neither.
      goodwill: -1
      edges: [ambushed]
      because: Your power has been stuttering since you tried to run a hospital from it.
improvised:
  hard: true
  success:
    text: >
      It buys just enough time. The cradle finishes with one, is wiped down, and takes the other with
      minutes in hand.
    goodwill: 1
  failure:
    text: >
      It uses up most of the hour. The doctor chooses for you in the end, too late for either, and writes
      down the reason for the delay.
    goodwill: -1
