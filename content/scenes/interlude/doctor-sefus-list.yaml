title: Doctor Sefu's list
slot: interlude
when:
  bond: doctor-sefu
text: >
  Doctor Sefu told you to come and find her any time, and has evidently taken it to work both ways. She is on
  the squad channel, eating something. "You're standing next to an enemy medical dump," she says. "Don't look
  for it, you're on it. I need a cradle pump, forty units of plasma and anything ending in -cillin. I have
  seven on the floor here." She swallows. "There may be an orderly. He was a student of mine. He's an idiot,
  don't hurt him."
options:
  - id: pump
    label: Get the pump out without breaking its seal.
    check: { field: medicine, approach: caution, hard: true, items: [medi-gel] }
    success:
      text: >
        It goes back on the supply drone, wrapped in your blanket. An hour later she says, "Six of seven," and
        talks you through your own cuts and bruises.
      goodwill: 1
      restore: true
    failure:
      text: >
        The seal goes with a small kiss. "Never mind," she says. "I'll do it by hand." The dump's alarm has
        gone too.
      alarm: 1
    critical:
      text: >
        You get two. She has never had a spare anything, and is briefly unable to speak. The drone comes back
        loaded with all that she can steal for you.
      goodwill: 2
      repairs: 1
  - id: orderly
    label: Put her on the speaker to the orderly.
    check: { field: persuasion, speciality: professional, approach: charm, opposed: 0 }
    success:
      text: >
        He stands up when he hears her. He packs the order himself, from the freshest stock, and mentions
        which pilot he has just signed off sick.
      goodwill: 1
      edges: [thinned]
      because: An orderly has signed one enemy pilot off sick.
    failure:
      text: >
        She failed him twice, it turns out. He locks himself in with the plasma and rings for help.
      alarm: 2
  - id: haul
    label: Carry the whole dump back to the drone.
    success:
      text: >
        It takes five trips. She reads out each label as it arrives, like a child with a stocking. The enemy's
        wounded will go without.
      goodwill: 2
      edges: [rushed]
      because: You spent an hour moving a hospital's worth of stores.
  - id: no
    label: Tell her that there is no time.
    success:
      text: >
        "No," she says. "There never is." She does not call again, and you are early at the next position.
      lose: doctor-sefu
      edges: [time, forward]
      because: You refused a doctor's errand, and are well ahead.
improvised:
  hard: true
  success:
    text: >
      Most of the list goes back to her. "That's not plasma, that's soup," she says. "Send that too."
    goodwill: 1
  failure:
    text: The roof of the dump gives way under you, on to everything in glass.
    damage: 3
