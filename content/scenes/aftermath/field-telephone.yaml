title: The telephone
slot: aftermath
mood: twist
party: alone
when:
  facts: [won]
text: >
  In the enemy's command post a meal is still warm in its tray, and a telephone is ringing. It is a real
  one, on a wire, proof against any jamming. It rings twenty times, stops, and starts again. When you pick
  it up, a hoarse voice says, "At last. This is {commander}. I have had nothing from {place} for an hour.
  Are you holding? Is the boy all right?"
options:
  - id: holding
    label: Report that the position is holding.
    check:
      field: infiltration
      speciality: deception
      approach: guile
      items: [face-scrambler]
      opposed: 2
    success:
      text: >
        "Good. Good. I'll send you what I can spare." It arrives the next morning, in column, and is
        captured without getting out of its seats.
      front: -1
    failure:
      text: >
        "And the boy?" You say that he is fine. "He is my dog," says {commander}, "and he died on Tuesday.
        Now I know your voice."
      edges: [ambushed]
      because: The enemy has your voice on file and heard you coming.
  - id: trace
    label: Say nothing, and clip a meter to the wire.
    check: { field: electronics, approach: haste, items: [omnihook], hard: true }
    success:
      text: >
        {commander} says hello four times. It is long enough to map the exchange and every post that hangs
        off it.
      edges: [marked]
      because: You traced the enemy's telephone lines to this position.
    failure:
      text: >
        The meter clicks on the line. There is a short silence, and then you hear {commander} turn away and
        start ordering everything moved.
      edges: [rushed]
      because: The enemy knows the wire was tapped and is already packing up.
    critical:
      text: >
        You get the exchange, and the engineers' code that opens any line on it. You take the handset with
        you.
      asset:
        id: wire-code
        name: The enemy linesmen's code
        fields: [hacking, electronics, information-systems]
      edges: [marked]
      because: You traced the enemy's telephone lines to this position.
  - id: truth
    label: Say who you are, and read out the prisoners' names.
    success:
      text: >
        You read slowly. One name makes {commander} breathe out. "That was decent," the voice says. "It will
        change nothing." But the next prisoners the enemy takes from {locals} are listed too.
      goodwill: 1
      remember:
        flag: read-the-names
        text: You read {commander} the names of the living over a captured telephone.
  - id: gloat
    label: Describe the battle, with impressions.
    needs: { trait: witty }
    success:
      text: >
        You do the voices. The exchange operators are listening in, and within days half the enemy's army
        can do them too. {commander} takes it personally.
      edges: [surprise, reinforced]
      because: The troops here dread you, and their commander has sent extra to shut you up.
improvised:
  hard: true
  success:
    text: >
      The voice hesitates, then says more than it meant to before the line goes dead. You write it on the
      wall, and copy the wall.
    edges: [forward]
    because: A slip on the telephone told you where the enemy's line is thin.
  failure:
    text: >
      "I see," says {commander}, and hangs up gently. You leave at a run, and the shells arrive where you
      were standing. There will be more waiting next time.
    edges: [reinforced]
    because: The enemy's commander has taken an interest in you since the telephone call.
