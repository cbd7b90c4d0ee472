title: Those who helped
slot: aftermath
when:
  facts: [lost]
text: >
  On the way in, people helped you. A woman pointed; a storeman left a gate unlocked; a family lent you their
  charging point, and would not take anything for it. You remember waving. Now {place} is staying in the
  enemy's hands, and its security section is going through the camera records, at about an hour of footage to
  the hour. You have until they reach this morning.
options:
  - id: wipe
    label: Get into the archive and lose this morning.
    check: { field: hacking, approach: haste, hard: true, items: [omnihook] }
    success:
      text: >
        You replace it with last Thursday. The woman points at nothing for ever, and the gate stays shut.
      goodwill: 2
    failure:
      text: You delete exactly the minutes that matter, which tells them where to ask.
      goodwill: -2
    critical:
      text: You leave the morning in, and change the faces to those of their own officers.
      goodwill: 2
      edges: [thinned]
      because: One of the enemy's officers is being held for helping you.
  - id: doors
    label: Go back on foot and warn each house.
    check:
      {
        field: infiltration,
        speciality: stealth,
        approach: daring,
        hard: true,
        dangerous: true,
        items: [nanite-spray],
      }
    success:
      text: >
        You leave the sign at every door, and they are gone by the night shift. The storeman locks the gate
        behind him.
      goodwill: 2
    failure:
      text: >
        You reach two of the three. The family's door is already open, with the supper on the table.
      goodwill: -1
    critical:
      text: They all get out, and the storeman brings his keys.
      goodwill: 2
      edges: [forward]
      because: A storeman you saved has keys to half the enemy's gates.
  - id: threat
    label: Broadcast that you forced them all at gunpoint.
    success:
      text: >
        You describe it with relish, and add a hostage. The security section believes you and lets them go. So
        does everybody else on {planet}.
      goodwill: -1
      edges: [surprise]
      because: Three families who know the truth have been watching the enemy for you.
  - id: busy
    label: Use the time. Their security is busy.
    success:
      text: >
        You get a long, undisturbed look at the enemy's other positions. The arrests are announced on Friday,
        by name.
      goodwill: -2
      edges: [marked]
      because: You scouted in peace while the enemy was making arrests.
improvised:
  hard: true
  success:
    text: By the time that the footage is reached, there is nobody at those addresses.
    goodwill: 1
  failure:
    text: They work faster than you thought. The woman who pointed is the first.
    goodwill: -1
