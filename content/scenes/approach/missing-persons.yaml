title: Missing persons
slot: approach
when:
  arc: { voice: quiet, step: 2 }
text: >
  Between the jamming bands there is a station that reads out messages for the missing. {mate} always has it
  on. Today a woman thanks a Mr Crake for finding her son Emil Sarkis alive in a labour camp, and says that
  she has sold the goats and the next payment is coming. {mate} has Emil's tags on, and has stopped walking.
  Crake advertises on the same station. His transmitter is close by, under the enemy's protection.
options:
  - id: visit
    label: Call on Mr Crake.
    check: { field: intimidation, approach: force, hard: true }
    success:
      text: >
        {mate} says nothing at him for five minutes. He refunds thirty families and writes that he was
        mistaken. Mrs Sarkis is back to not knowing. "My job," {mate} says. "Not his."
      goodwill: 1
    failure:
      text: >
        He has a button under the desk, and pays the garrison monthly. He is off the air, at least, by the
        time you have fought clear.
      alarm: 2
    critical:
      text: >
        He refunds everyone, and throws in the enemy's muster rolls, from which he gets his names. {mate}
        copies out the Sarkises' new address.
      goodwill: 1
      edges: [marked]
      because: A swindler's copy of the muster rolls lists everyone ahead.
  - id: divert
    label: Send her payments round in a circle, back to her.
    check: { field: hacking, approach: guile, hard: true, items: [omnihook] }
    success:
      text: >
        She will get the goats back, and go on hoping. "Worse," says {mate}, and then, "Better. Don't know."
        Crake's account also pays a sentry, who now goes home.
      alarm: -1
    failure:
      text: The bank freezes both accounts and asks the garrison to look into it.
      alarm: 1
  - id: call
    label: Hand {mate} the microphone. The station takes calls.
    success:
      text: >
        "Mrs Sarkis. Don't pay him. I'll come and explain." It is a third of the day's words, and it is enough
        for the direction finders. {mate} walks on more lightly.
      restore: true
      alarm: 1
  - id: mast
    label: Drop his mast so that it looks like metal fatigue.
    needs: { background: spec-ops }
    success:
      text: >
        Two bolts and a capful of acid; you have done it to better stations. It falls an hour after you leave,
        across the enemy's own aerials.
      edges: [surprise]
      because: A mast fell across the enemy's aerials, apparently by itself.
improvised:
  hard: true
  success:
    text: >
      Crake's advertisement stops in the middle. {mate} writes down the woman's address, though it has long
      been learned by heart.
    goodwill: 1
  failure:
    text: Crake moves his van and raises his price. You have lost an hour in looking for him.
    edges: [rushed]
    because: You spent an hour hunting a swindler's van.
