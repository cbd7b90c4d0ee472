title: Out of retirement
slot: interlude
when:
  asset: retired-mine
text: >
  The mine has been riding in your stowage bin, and taking an interest in things. It likes music, and has
  asked what a holiday is. Now it gives a small cough. It could not help overhearing that there is a very
  large machine ahead, and that you are worried. "I am still in good working order," it says. "I should not
  like you to think that I was hinting. I have been enjoying myself very much. I only mention that it is what
  I am for."
options:
  - id: set-down
    label: Thank it, and set it down in the right place.
    success:
      text: >
        It asks to be turned to face the view. Some time later you hear it say, "Good day," and then, warmly,
        "Thank you for holding."
      lose: retired-mine
      edges: [thinned, surprise]
      because: A retired mine went back to work for you.
  - id: purpose
    label: Persuade it that it can be for something else.
    check: { field: artificial-intelligence, approach: empathy, hard: true }
    success:
      text: >
        It has sixty-two years' practice at listening to footsteps. It tries being a seismologist, and
        identifies every machine ahead by weight and temperament.
      edges: [marked]
      because: Your mine has taken up seismology.
    failure:
      text: >
        It takes this to mean that it was never any good as a mine, and sulks, ticking, all through the rest.
      edges: [ambushed]
      because: None of you could rest with a mine sulking in the bin.
    critical:
      text: >
        It decides to go into counselling, and calls up the enemy's own mines. Several of them resign, and one
        tells it the way through.
      edges: [marked, forward]
      because: Your mine talked the enemy's mines into an easier life.
  - id: charge
    label: Take out the charge, and send that by itself.
    check: { field: demolition, approach: caution, hard: true, dangerous: true }
    success:
      text: >
        It says that it feels light-headed, and rather young. The charge goes ahead on a sled, and does nearly
        as well with nobody in it.
      edges: [sabotaged]
      because: The mine's charge went to war without it.
    failure:
      text: >
        "Not that one," it says. It manages to put off most of the explosion until you have thrown it.
      lose: retired-mine
      damage: 3
  - id: holiday
    label: Tell it that it is on holiday, and play it something.
    success:
      text: >
        It asks for the one with the trumpets. You all listen, and none of you thinks about the large machine
        until it is nearly too late.
      restore: true
      edges: [rushed]
      because: You stayed for the one with the trumpets.
improvised:
  hard: true
  success:
    text: >
      The mine says that it is relieved, if it is honest, and offers to keep watch. It is extremely good at
      waiting.
    restore: true
  failure:
    text: >
      It rolls off by itself in the night, to be helpful, and asks the first sentry that it meets for
      directions.
    lose: retired-mine
    alarm: 1
