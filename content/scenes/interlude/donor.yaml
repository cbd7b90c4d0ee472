title: Donor
slot: interlude
when:
  facts: [mech-lost]
text: >
  The squad has had a mech shot from under it, and the only parts within reach are in an older wreck, from
  some earlier attempt on {place}. It belonged to {patron}. It has been made into a shrine. Its arms are hung
  with ration tags and baby shoes, and a plate wired to the chest says SHE HELD THE DOOR. The hip actuators
  are your size, and in beautiful condition. They have been kept oiled.
options:
  - id: strip
    label: Take everything that fits.
    success:
      text: >
        You lift the shoes off first and lay them in a row. Without its hips the wreck sits down, then topples
        on its face. The parts go in perfectly.
      repairs: 2
      goodwill: -2
  - id: swap
    label: Trade your broken parts for hers, so that she stands.
    check: { field: engineering, approach: patience, hard: true, items: [gloo-gun, handheld-printer] }
    success:
      text: >
        You prop her, draw the good parts and pin the ruined ones in their place. Every tag goes back on its
        own hook. She stands a little lower.
      repairs: 1
    failure:
      text: >
        The prop slips. You catch her before she falls, on your own shoulder, and hear something give in both
        machines.
      damage: 3
      goodwill: -1
    critical:
      text: >
        Behind the hip you find a note in grease pencil: IF YOU NEED IT, TAKE IT. Under that is a list of
        where she hid her spares.
      repairs: 2
      asset: { id: door-holders-notes, name: The door holder's notes, fields: [mechanics, engineering] }
  - id: ask
    label: Raise {elder} on the radio, and ask.
    check: { field: persuasion, speciality: religious, approach: conviction, hard: true }
    success:
      text: >
        There is a long consultation. "She would be ashamed to stand idle," {elder} says. You are to take the
        hips, and wear the shoes into battle.
      repairs: 1
      goodwill: 1
    failure:
      text: >
        The answer is no, and that you should have known. The argument is long enough for the enemy to take a
        bearing.
      goodwill: -1
      alarm: 1
  - id: tag
    label: Hang up a tag of your own, and make do.
    success:
      text: >
        You patch what you can with what you have. It was a near thing today, and it helps to stand for a
        minute beside one for whom it was nearer.
      restore: true
improvised:
  hard: true
  success:
    text: You come away with enough to be going on with, and leave her upright and looking at the door.
    repairs: 1
  failure:
    text: >
      A string breaks, and a hundred small offerings go everywhere. You are still gathering them when the man
      who does the oiling arrives.
    goodwill: -1
