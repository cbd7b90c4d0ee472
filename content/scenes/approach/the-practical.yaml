title: The practical
slot: approach
when:
  arc: { voice: rookie, step: 3 }
text: >
  An examiner from the depot has come all the way to the start line in a borrowed hard suit. There has been a
  query about {mate}'s papers. Before she can open the folder, {mate} tells her everything, with dates. She
  sighs. The regulations allow one resit, in the field, at once: the candidate is to plan this attack and lead
  the squad to its mark. "Colleagues may assist," she says, starting a watch, "but I shall be able to tell."
options:
  - id: follow
    label: Follow {mate}'s plan exactly, and make it work.
    check: { mech: agility, difficulty: 1 }
    success:
      text: >
        It is a plain, careful plan, built round keeping everyone alive. You hit every mark. "Sixty-one," says
        the examiner. "A pass. What is your first name, really?"
      want: met
      edges: [forward]
      because: The approach was planned for an examination, and passed.
    failure:
      text: >
        You slip on the third leg, and {mate} abandons the exercise to come back for you. It is an automatic
        failure. This battle will be the last under that name.
      want: lost
      edges: [scattered]
      because: The examination broke up halfway to the start line.
    critical:
      text: >
        The plan has a turn in it that is in no manual, and brings you out behind them. The examiner asks if
        she may use it.
      want: met
      edges: [forward, surprise]
      because: A candidate's own idea has put you behind the enemy.
  - id: nerve
    label: Get {mate} to shut the manual and look.
    check: { field: persuasion, speciality: charisma, approach: empathy, hard: true }
    success:
      text: >
        {mate} looks for a full minute, then points out two guns that you had all missed, and forgets to
        apologise. The examiner stops the watch.
      want: met
      edges: [marked]
      because: The squad's newest pilot spotted every gun.
    failure:
      text: >
        Without the book there is nothing to hold on to. {mate} says "I don't know" three times, and the
        examiner writes down each one.
      want: lost
      alarm: 1
  - id: alone
    label: Switch off your radio. No help at all.
    success:
      text: >
        {mate} takes an age, checks everything twice, and shows the enemy an aerial in the process. It scrapes
        a pass by one mark, and the mark is {mate}'s own.
      want: met
      alarm: 1
      edges: [rushed]
      because: You waited while a candidate checked the working.
  - id: take
    label: Take over. Lives are not an examination.
    success:
      text: >
        "Yes," says {mate}. "Sorry. That's right." Your plan is excellent. The examiner closes the folder, and
        says that the discharge can wait until the war is over.
      want: lost
      edges: [surprise, dug-in]
      because: An experienced hand planned this attack.
improvised:
  hard: true
  success:
    text: >
      The examiner crosses out one first name and writes in another. {mate} asks to see it, and then to see it
      again.
    want: met
    restore: true
  failure:
    text: >
      "That was assistance," the examiner says. {mate} may serve out the campaign, and thanks her for coming
      so far.
    want: lost
