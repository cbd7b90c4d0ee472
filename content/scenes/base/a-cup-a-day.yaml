title: A cup a day
slot: base
when:
  conflicts: [cordon]
  act: 2
text: >
  The serum has one source: Zuleika Tam, a laundress who cannot catch the fever. The laboratory began with a
  cup of her blood a week, and is now taking one a day. She lies under three blankets with her lips the colour
  of lard. "I want to stop," she tells you. In the corridor {contact} shows you a graph. It might be grown in
  the fen leeches instead, but so far they have all died.
options:
  - id: word
    label: Remind the Mission that you gave your word.
    needs: { flag: laundress-promised }
    success:
      text: >
        You take the needle out yourself. She sleeps for two days, finds that it really was up to her, and
        comes back with six cousins.
      goodwill: 1
      front: -1
      remember:
        flag: laundress-freed
        text: You let Zuleika Tam stop, and she came back of her own accord.
  - id: amends
    label: You put her here. Carry her home.
    needs: { flag: laundress-taken }
    success:
      text: >
        She weighs what a wet sheet weighs. She does not forgive you, but the whole street sees who brings
        her. The laboratory loses a fortnight.
      goodwill: 2
      front: 1
      remember:
        flag: laundress-freed
        text: You carried Zuleika Tam home from the laboratory you had sent her to.
  - id: leeches
    label: Find out why the leeches die.
    check: { field: xenobiology, approach: patience, hard: true }
    success:
      text: >
        They are native, and iron poisons them. On plasma alone they thrive. Tam is sent home with a steak.
      goodwill: 1
      remember:
        flag: laundress-freed
        text: You grew the serum in fen leeches, and Zuleika Tam went home.
    failure:
      text: You lose the whole tank, and three days of her blood with it. It has to be made up.
      goodwill: -1
    critical:
      text: >
        Fed on plasma without the iron, they make more in a night than she could in a month. She asks to keep
        one.
      goodwill: 1
      front: -1
      remember:
        flag: laundress-freed
        text: You grew the serum in fen leeches, and Zuleika Tam went home.
  - id: go-on
    label: Tell her that it has to go on.
    success:
      text: She turns her face to the wall and puts out her arm. The graph goes up.
      front: -1
      goodwill: -2
improvised:
  hard: true
  success:
    text: The laboratory agrees to every third day. She manages some broth.
    goodwill: 1
  failure:
    text: The argument is held across her bed, and her neighbours hear every word of it.
    goodwill: -1
