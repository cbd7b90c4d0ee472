title: Full and final
slot: interlude
when:
  conflicts: [strike]
  act: 3
text: >
  The Combine's negotiator reaches you between fights, on a beautifully clear line. Ms Adair-Sato can offer
  new roof bolts, a tenth off the debts and an amnesty. Shaft Twelve would be capped with concrete and never
  mentioned. "The Committee will refuse," she says. "The towns would take it, if the cavalry said that it
  could not win. They are very hungry. I only ask you to be realistic, out loud." Behind her voice, a shredder
  is running.
options:
  - id: nineteen
    label: Ask her to count to nineteen.
    needs: { flag: nineteen-days }
    success:
      text: >
        She has not been told. You send the picture, and hear the shredder stop. The next thing to arrive is
        the guards' deployment, from her own account.
      edges: [marked, surprise]
      because: The Combine's negotiator has resigned, and copied you in.
  - id: quispe
    label: Ask how the new hands are settling in.
    needs: { flag: sleeper-inside }
    success:
      text: >
        There is a pause while she checks. Pilar Quispe brought out the whole night shift an hour ago. Guards
        are being pulled off your front to deal with it.
      edges: [thinned]
      front: -1
      because: The Combine's new hands have walked out too.
  - id: books
    label: Work out from her offer how much cash they have.
    check: { field: information-systems, approach: reason, hard: true }
    success:
      text: >
        Every concession falls due after quarter day. They cannot meet this month's payroll, and you pass that
        on to the payroll.
      edges: [thinned]
      because: One of the guards has gone to ask about his wages.
    failure:
      text: While you are doing sums, she broadcasts the fact that you are considering it.
      goodwill: -2
    critical:
      text: >
        They have already missed the payment on their leased weapons. You notify the lessor, who switches one
        off.
      edges: [thinned, sabotaged]
      because: The Combine's guns are leased, and the lease is in arrears.
  - id: relay
    label: Pass the offer to the towns, without comment.
    success:
      text: >
        They have a right to hear it. It fails by three hundred votes, and there are brothers who will not
        speak again. The guards stand down for the count.
      goodwill: -1
      edges: [time]
      repairs: 1
      because: The guards stood down while the towns voted.
improvised:
  hard: true
  success:
    text: >
      She says that she will need to take instructions, and sounds as though she has nobody left to ask.
    alarm: -1
  failure:
    text: >
      "I did try," she says, and releases the reserve budget.
    edges: [reinforced]
    because: The Combine has spent its settlement fund on more guards.
