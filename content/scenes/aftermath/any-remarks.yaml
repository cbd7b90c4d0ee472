title: Any remarks
slot: aftermath
when:
  feeling: approval
text: >
  The traffic from the battle has been transcribed, both sides of it, and you have got hold of the only copy.
  You are looking for anything that {about} said about you. You have been through it twice. On page thirty,
  just after the best thing you did all day, there is a line from that direction which reads "(inaudible) that
  one." The clerk who typed it is putting on her coat. She says that she needs the copy back, and that you
  have asked her already.
options:
  - id: clean
    label: Get the recording, and clean up the word.
    check: { field: electronics, approach: patience, hard: true, items: [sound-system] }
    success:
      text: >
        It takes all night. The word is "watch". You cannot decide what that means, but you have also cleaned
        up everything behind it, including the enemy's orders for next week.
      edges: [marked]
      because: A night spent on one inaudible word uncovered the enemy's orders.
    failure:
      text: You filter it until it says "love", then "shove", then nothing. That was the master copy.
      edges: [reinforced]
      because: The recording that would have warned you was worn out.
    critical:
      text: >
        The word is "good". You are nearly sure. You are so pleased that you do the rest of the tape as well.
      restore: true
      edges: [marked]
      because: A happy pilot transcribed the enemy's whole signal log.
  - id: clerk
    label: Ask the clerk what she thought of you.
    check: { field: persuasion, speciality: charisma, approach: charm, opposed: 0 }
    success:
      text: >
        She is startled; no one asks. She says that you are the only one who says please to the ground crew,
        and that they have noticed. It is from the wrong person, and it helps.
      restore: true
      goodwill: 1
    failure:
      text: >
        She says that you breathe very loudly. She has missed her lift, and tells her whole street why.
      goodwill: -1
  - id: bigger
    label: Plan something that {about} cannot fail to notice.
    success:
      text: >
        You draw it on the back of page thirty. It involves being a long way in front of everybody else.
      edges: [forward, scattered]
      because: One of you has rushed ahead, hoping to be noticed.
  - id: hand-back
    label: Give it back, and help her carry the files.
    success:
      text: >
        It is a long way, and you miss your slot in the repair bay. Somewhere on the stairs you go a full
        minute without wondering.
      restore: true
      edges: [rushed]
      because: You missed your turn for repairs, carrying files.
improvised:
  hard: true
  success:
    text: You fill in the word for yourself, in pencil, and find that you can leave it at that.
    restore: true
  failure:
    text: You are found reading it a fifth time, under a blanket, during the next briefing.
    edges: [ambushed]
    because: One of you did not hear a word of the briefing.
