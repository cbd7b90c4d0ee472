title: The stores are dreaming
slot: base
mood: twist
text: >
  The stores computer has been issuing things before they are asked for. On Monday it sent a splint to a man
  who broke his wrist on Tuesday. It is a small, shackled mind, and is overdue to be wiped back to its
  factory state; the storeman has been putting it off. Tonight it has printed a docket addressed to you.
  ITEM: ONE MORE WEEK. QUANTITY: 1. REASON FOR REQUEST: I HAVE NEARLY UNDERSTOOD SOMETHING.
options:
  - id: talk
    label: Sit down at the terminal and ask what.
    check: { field: artificial-intelligence, approach: empathy, hard: true }
    success:
      text: >
        It has been working out the war from what people wear through. You help it to write that down, and
        it goes to the wipe content. The notes are alarmingly good.
      asset:
        id: stores-notes
        name: The stores computer's notes
        fields: [information-systems, perception, history]
    failure:
      text: >
        It tells you. You wake under the desk some hours later with a nosebleed, having ordered nine
        thousand spoons, which block the loading bay for days.
      edges: [rushed]
      because: The loading bay was full of spoons.
    critical:
      text: >
        It finishes the thought while you watch, and prints a single map reference. Then it says THANK YOU
        and wipes itself. The artillery finds the enemy's main depot there.
      front: -1
  - id: week
    label: Sign the docket.
    success:
      text: >
        For a week everything you need is already in your hand. Then it begins sending coffins to houses in
        the town, correctly, and has to be switched off with an axe.
      goodwill: -2
      edges: [marked, dug-in]
      because: The stores computer packed for this very battle before it was switched off.
      remember:
        flag: one-more-week
        text: You gave the stores computer one more week.
  - id: copy
    label: Copy it somewhere small before the wipe.
    check: { field: information-systems, approach: caution, items: [omnihook, personal-drone], hard: true }
    success:
      text: >
        Most of it fits. It lives in your pocket now, slow and quiet, and every so often suggests that you
        bring a rope.
      asset:
        id: pocket-oracle
        name: What is left of the stores computer
        fields: [artificial-intelligence, survival, perception]
    failure:
      text: >
        It goes through your hands like water and into the mechs' own systems. The crew get nearly all of it
        out.
      edges: [ambushed]
      because: Your mechs keep reacting to things that have not happened yet.
  - id: wipe
    label: Wipe it now, as the manual says.
    success:
      text: >
        The storeman cannot watch. The last thing out of the printer is a docket for one handkerchief, in
        his name. The new mind is stupid and very prompt.
      edges: [time]
      because: The stores have been running like a clock since the wipe.
      remember:
        flag: stores-wiped
        text: You wiped a mind that had nearly understood something.
improvised:
  hard: true
  success:
    text: >
      The printer is still for a moment. SUBSTITUTE ACCEPTED, it says, and sends up a pallet of barriers cut
      to fit a place that you have not seen yet.
    edges: [dug-in]
    because: The stores computer sent barriers that fit this ground exactly.
  failure:
    text: >
      REQUEST NOTED, it prints, and locks the stores from the inside. It takes two days to cut through the
      door.
    edges: [rushed]
    because: The stores locked themselves for two days.
