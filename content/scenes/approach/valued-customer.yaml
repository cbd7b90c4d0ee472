title: Valued customer
slot: approach
mood: twist
text: >
  A hoarding that has been dark since the fighting began finds a little charge in its battery, and recognises
  you. "{pilot}!" it cries, on all bands, in letters six metres high. "Still troubled by that RASH?" You
  looked something up once, years ago. The next hoarding along begins to flicker, and the one beyond it. They
  line the whole route to {place}, and they have been without a customer for a very long time.
options:
  - id: profile
    label: Persuade them that you are somebody else.
    check: { field: hacking, approach: haste, hard: true, items: [face-scrambler] }
    success:
      text: You become a person with no money. They go dark one after another, all the way down.
      alarm: -1
    failure:
      text: You open a second account. Now they have two of you to shout about.
      alarm: 2
    critical:
      text: >
        You hand your profile to the enemy's duty officer, and add that he is thinking of buying a boat. Every
        hoarding near him lights up.
      alarm: -1
      edges: [marked]
      because: The hoardings are following the enemy about, offering boats.
  - id: bid
    label: Get into the auction behind the screens.
    needs: { background: hacker }
    success:
      text: >
        Nobody else is bidding. For a fraction of a manna you buy the live position of every consumer in the
        district who owns a mech.
      edges: [marked]
      alarm: -1
      because: You bought the enemy's positions from an advertising exchange.
  - id: lonely
    label: Talk to whatever is running them.
    check: { field: artificial-intelligence, approach: empathy }
    success:
      text: >
        It has missed its targets for two hundred days and thinks that this is its fault. You watch one
        advertisement all the way through, and it lets you go quietly.
      alarm: -1
    failure:
      text: It is so grateful for the attention that it awards you a fanfare.
      alarm: 1
  - id: buy
    label: Buy the ointment.
    success:
      text: >
        The hoardings subside. Within minutes a delivery drone has found a way through the enemy's lines to
        reach you, and you follow it back. It is not a discreet drone.
      edges: [forward]
      alarm: 1
      because: You followed a delivery drone through the enemy's lines.
improvised:
  hard: true
  success:
    text: The hoarding thanks you for your feedback and goes out.
    alarm: -1
  failure:
    text: >
      By the time the battery dies, every soldier in the sector knows where you are, and where it itches.
    alarm: 1
