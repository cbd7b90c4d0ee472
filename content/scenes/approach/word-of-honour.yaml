title: Word of honour
slot: approach
weight: 4
when:
  flags: [took-their-parole]
text: >
  You know the officer at the outpost. Lieutenant Achterberg gave you her word that she would not fight again,
  and here she is, in a new suit, with her sidearm wired into its holster. She comes out alone. "They shot
  Corporal Wen for keeping his," she says. "So the rest of us came back. I have not fired a round. In about
  five minutes I shall be ordered to, and I should be glad of your advice."
options:
  - id: release
    label: Give her back her word.
    success:
      text: >
        She thanks you, and untwists the wire. "I shall try to kill you properly, then." But she walks back
        very slowly, and you are in position before she arrives.
      goodwill: 1
      edges: [dug-in]
      because: Lieutenant Achterberg took her time raising the alarm.
      remember:
        flag: achterberg-released
        text: You freed Lieutenant Achterberg from her parole to save her from a firing squad.
  - id: fake
    label: Blow up the outpost, and let them be listed dead.
    check: { field: demolition, approach: guile, hard: true }
    success:
      text: >
        They leave their identity discs on the table. It is a lovely explosion, with nothing left to count.
        Achterberg points out the way in before she goes to be a ghost.
      edges: [thinned, forward]
      because: Their outpost has been wiped out, according to the records.
      remember:
        flag: achterberg-vanished
        text: You faked the deaths of a platoon that had kept its word to you.
    failure:
      text: >
        The charge takes off the roof and leaves the camera, which shows thirty people filing out unhurt. Now
        they have to run, and hunters are on the way.
      edges: [reinforced]
      because: Troops sent after Achterberg's platoon are coming this way.
  - id: turn
    label: Tell her that an army which shot Wen has no claim.
    check: { field: persuasion, speciality: ideological, approach: conviction, hard: true, difficulty: 1 }
    success:
      text: >
        "I promised not to fight against you," she says slowly. "I don't believe that we covered the other
        thing." She goes to get her machine.
      edges: [ally]
      because: Lieutenant Achterberg has found a gap in her parole.
      bond: { id: achterberg, name: Lieutenant Achterberg, fields: [etiquette, weapons] }
    failure:
      text: >
        "I have a sister in that army." She salutes, and goes back in, and you hear the order given in her
        voice.
      alarm: 1
  - id: hold-her
    label: An oath is an oath. Hold her to it.
    needs: { trait: dogmatic }
    success:
      text: >
        She goes white, and says that you are quite right. The outpost stays silent as you walk past it. You
        hear later what was done about that.
      goodwill: -1
      edges: [surprise, thinned]
      because: An outpost kept its parole and let you pass.
      remember:
        flag: achterberg-shot
        text: Lieutenant Achterberg was shot for keeping the word you held her to.
improvised:
  hard: true
  success:
    text: >
      "Yes. That might be got past a court martial." She goes in, and the outpost develops a fault in its
      radio.
    alarm: -1
  failure:
    text: >
      Her five minutes run out while you are about it. She fires high, but the others take their range from
      her.
    damage: 2
    alarm: 1
