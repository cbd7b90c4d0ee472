title: Box 212
slot: aftermath
mood: twist
when:
  conflicts: [secession]
  act: 1
text: >
  A man in a wet hat has been waiting by your transport since before the battle. Abel Nwosu was returning
  officer for the high pastures, and under his coat is a ballot box with the seals on. His mule went lame. By
  the time he got down, the bells were ringing and there was a republic. "It can't change the result," he
  says. "I'm nearly sure. But they were mostly against, up there, and they walked a long way."
options:
  - id: count
    label: Have it counted in public, whatever it says.
    success:
      text: >
        Nine hundred against, and twelve for. The republic survives the arithmetic, though the Mandate prints
        it everywhere. {elder} shakes your hand.
      goodwill: 2
      front: 1
      remember:
        flag: box-counted
        text: You had the lost ballot box counted, though it went against the republic.
  - id: sink
    label: Take it from him and lose it.
    success:
      text: >
        It goes into your reactor shroud and makes a brief smell. The Congress, told nothing, sends you its
        best volunteers. Nwosu asks for a receipt.
      edges: [ally]
      because: A grateful Congress has sent volunteers, and has not said what for.
      remember:
        flag: box-burned
        text: You burned a ballot box that might have embarrassed the republic.
  - id: law
    label: Find the rule that covers a lame mule.
    check: { field: history, approach: patience, hard: true }
    success:
      text: >
        The colony's first charter allows late boxes as an appendix. It is counted, bound in at the back, and
        read by nobody but the people who filled it.
      goodwill: 1
      remember:
        flag: box-counted
        text: You found a lawful way to count the lost ballot box.
    failure:
      text: The rule that you find voids the whole district. Nwosu, being honest, reports it.
      front: 1
    critical:
      text: >
        The rule is the Mandate's own, and in objecting to it their lawyers accidentally admit that there was
        an election.
      front: -1
      goodwill: 1
      remember:
        flag: box-counted
        text: You found a lawful way to count the lost ballot box.
  - id: spin
    label: Make the losing votes the republic's proudest boast.
    needs: { background: politician }
    success:
      text: >
        You have the box carried in behind a band. What tyranny would go to such trouble to be disagreed with?
        Two wavering districts are impressed.
      front: -1
      remember:
        flag: box-counted
        text: You paraded the lost ballot box through the streets, and had it counted.
improvised:
  hard: true
  success:
    text: >
      Nwosu lodges the box with the Grange and goes home to sleep, for the first time in six weeks.
    goodwill: 1
  failure:
    text: He loses his nerve, and takes it to the Mandate instead.
    front: 1
