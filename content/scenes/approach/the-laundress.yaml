title: The laundress
slot: approach
when:
  conflicts: [cordon]
  act: 1
text: >
  At the decontamination shed where you board, a woman is boiling ward sheets with bare arms. Zuleika Tam has
  done it since the first case. She has buried a husband and four apprentices, and her eyes are as clear as
  water. She sees you notice. "Don't," she says. "The Command cuts up people like me, and your doctors would
  keep me in a jar. I have nine hundred sheets to do."
options:
  - id: ask
    label: Take the other end of a sheet, and ask her properly.
    check: { field: persuasion, speciality: diplomacy, approach: patience, hard: true }
    success:
      text: >
        Forty sheets later she names terms: one cup of blood a week, at the laundry, and she may stop when she
        likes.
      goodwill: 1
      remember:
        flag: laundress-promised
        text: You promised Zuleika Tam that she could stop giving blood whenever she chose.
    failure:
      text: >
        You say "duty". She throws the copper stick, and the noise brings a Command drone to the skylight.
      alarm: 1
    critical:
      text: >
        She agrees, on condition that she may stop when she likes. She also washes for the Command, and knows
        who is posted where.
      goodwill: 1
      edges: [marked]
      because: Zuleika Tam read you the Command's laundry list.
      remember:
        flag: laundress-promised
        text: You promised Zuleika Tam that she could stop giving blood whenever she chose.
  - id: report
    label: Report her to the Mission. Two million are waiting.
    success:
      text: >
        Orderlies come with a sealed litter. The laboratory gains a month in an afternoon. The sheets go cold
        in the copper.
      front: -1
      goodwill: -2
      remember:
        flag: laundress-taken
        text: You handed Zuleika Tam to the Mission's laboratory against her will.
  - id: water
    label: Test the wash water and leave her out of it.
    check: { field: biology, approach: reason, hard: true }
    success:
      text: >
        Something from her skin is killing the fever in the rinse. It is only a hint, but the wards begin
        asking for her sheets.
      goodwill: 1
    failure:
      text: Your sample trips the shed's alarm. Everything in it has to be limed again, including you.
      edges: [rushed]
      because: You were put through decontamination twice.
    critical:
      text: >
        The rinse water clears a culture in minutes. You send the laboratory a barrel of it, with no name
        attached.
      front: -1
  - id: chart
    label: Write her a chart that will keep the Command off.
    needs: { background: doctor }
    success:
      text: >
        You give her a dull, chronic, disqualifying kidney. In return she lends you the laundry's pass for the
        inner wire.
      edges: [forward]
      because: You came through the wire on a laundry pass.
improvised:
  hard: true
  success:
    text: She says that she will think about it, and tells you which checkpoint is asleep.
    alarm: -1
  failure:
    text: >
      She takes off her apron and goes out by the back. The wards have no clean sheets that night.
    goodwill: -1
