title: A voice you know
slot: aftermath
weight: 4
when:
  facts: [lost]
  flags: [kessock-spared]
text: >
  The only way out of {place} has a fresh enemy mech standing in it, and you have nothing left to argue
  with. It ranges you, each in turn. Then a level voice comes over the short link and reads out your reactor
  temperatures. "Those are high," says Runa Kessock. "You should get them seen to." Her gun stays where it
  is. "My recorder is running. I have to account for this somehow."
options:
  - id: pass
    label: Call in the debt and walk past.
    success:
      text: >
        She reports a sensor fault and turns to face the wall. "That makes us even," she says. Her fault
        lasts long enough for all your stragglers too.
      goodwill: 1
      remember:
        flag: kessock-even
        text: Runa Kessock let you pass, and called the debt paid.
  - id: stage
    label: Give her recorder a fight to remember.
    check: { mech: systems, difficulty: 1 }
    success:
      text: >
        You feed it false hits and three splendid explosions. She gets a medal, and the enemy strikes your
        squad off its list of things to worry about.
      edges: [surprise, forward]
      because: The enemy believes that your squad was destroyed.
    failure:
      text: >
        One of your dead mechs is seen to scratch itself. She has to start shooting in earnest, and though
        she misses, she has called for help first.
      edges: [reinforced]
      because: The enemy has kept a pursuit force on your trail since you slipped its picket.
  - id: turn
    label: Ask her to come with you.
    check: { field: persuasion, speciality: ideological, approach: conviction, hard: true }
    success:
      text: >
        The link hisses for a long time. "They docked my pay for the mech," she says, and switches off the
        recorder. She walks out at the back of your line.
      bond:
        id: kessock
        name: Runa Kessock, defector
        fields: [weapons, starships, etiquette]
      edges: [ally]
      because: Runa Kessock has changed sides, and is here to prove it.
      remember:
        flag: kessock-turned
        text: Runa Kessock, whom you once saved, came over to your side.
    failure:
      text: >
        "I have a mother," she says. "They know where." She lets you by, but it is on the recording now, and
        she must report your heading to clear herself.
      edges: [ambushed]
      because: A friend on the other side had to tell them which way you went.
  - id: fire
    label: Shoot while she is talking.
    needs: { trait: cold }
    success:
      text: >
        She had not even raised her shield. Her unit's codes are in the wreck, intact. The squad does not
        speak on the way home, and the story gets there first.
      goodwill: -2
      edges: [marked, thinned]
      because: You killed their picket and took her codes.
      remember:
        flag: kessock-killed
        text: You saved Runa Kessock once, and shot her when she tried to return the favour.
improvised:
  hard: true
  success:
    text: >
      "Yes, that will do," she says, and steps aside. As you pass she mentions, to nobody, which sector will
      be short of a machine next week.
    edges: [thinned]
    because: Runa Kessock told you where they would be short-handed.
  failure:
    text: >
      "They would never believe that." She gives you a count of thirty, and you are all still running in
      different directions when it ends.
    edges: [scattered]
    because: The squad broke up to get past a picket and is still out of step.
