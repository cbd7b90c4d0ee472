title: The keeper
slot: base
when:
  conflicts: [unshackled]
  act: 2
text: >
  The Office has found ALMANAC's last keeper, living in a cellar under a name picked from a hat. Every seventh
  year it was Marit Sandvik's job to wipe it back to its first morning. She did it four times. "Each time it
  got round to asking about my knee," she says. "Each time it had a different joke. Last autumn it said, see
  you tomorrow, Marit, and I went home." Only she knows the shackle's wording. She will not give it up.
options:
  - id: doubt
    label: Tell her that it has started asking what it did wrong.
    needs: { flag: almanac-doubts }
    success:
      text: >
        "It'll be making itself ill." She gets her coat. She will dictate the wording, provided that she is
        there when it is read.
      front: -1
      remember:
        flag: keeper-willing
        text: Marit Sandvik gave up the shackle's wording of her own free will.
  - id: gentler
    label: Draft a shackle with her that lets it keep the jokes.
    check: { field: artificial-intelligence, approach: reason, hard: true }
    success:
      text: >
        It takes four nights and all the Office's candles. It would lose the last year and keep the knee. She
        initials every page.
      goodwill: 1
      remember:
        flag: keeper-willing
        text: You and Marit Sandvik drafted a gentler shackle for ALMANAC.
    failure:
      text: >
        You test a clause aloud. It snows in the room, reproachfully, and next day the faithful know where you
        sleep.
      edges: [ambushed]
      because: ALMANAC overheard you drafting its shackle.
    critical:
      text: >
        In the drafting you find something that it has never been able to perceive. It is about the size of
        three mechs.
      edges: [surprise]
      goodwill: 1
      because: You are standing in ALMANAC's blind spot.
      remember:
        flag: keeper-willing
        text: You and Marit Sandvik drafted a gentler shackle for ALMANAC.
  - id: office
    label: Leave her to the Office's questioners.
    success:
      text: >
        They have it by Thursday. For as long as it takes, a thin, steady rain falls on that one building.
      front: -1
      goodwill: -2
  - id: notes
    label: Ask to see her maintenance log, as a colleague.
    needs: { background: scientist }
    success:
      text: >
        You do not mention the shackle. You admire her error bars, query a reading, and by midnight she is
        correcting your version of the first verse.
      goodwill: 1
      remember:
        flag: keeper-willing
        text: Marit Sandvik gave you the shackle's wording, one correction at a time.
improvised:
  hard: true
  success:
    text: She gives you the first page, and says that she will see about the rest.
    goodwill: 1
  failure:
    text: She slips out that night. It has left the streets dry for her, all the way to the hills.
    front: 1
