title: Under silence
slot: aftermath
mood: quiet
when:
  arc: { voice: believer, step: 2 }
text: >
  Among the stretcher-bearers is an old man in a grey habit with rope scars on his palms. {mate} has climbed
  down and is standing in front of him. Brother Odo taught {mate} to ring, and is forbidden to speak to anyone
  who has been put out. So he speaks to your mech's knee. He tells it that the abbess is failing, that eight
  letters have come, and that they have not been opened. He asks the knee whether it is eating properly.
options:
  - id: knee
    label: Answer for the knee, in both directions.
    check: { field: persuasion, speciality: religious, approach: empathy, hard: true }
    success:
      text: >
        You carry an hour's talk across one metre of air. At the end he tells the knee that he would take a
        ninth letter by hand.
      restore: true
    failure:
      text: >
        You improve one of {mate}'s answers, and make it sound like repentance. {mate} has to correct you, and
        the old man walks away, taking his bearers with him.
      goodwill: -1
    critical:
      text: >
        He forgets himself, turns, and says "Oh, my dear" to {mate}'s face. It will cost him forty days'
        penance. He says that the enemy's guns are easier to bear, and where he saw them.
      restore: true
      edges: [marked]
      because: A stretcher-bearer mentioned to your knee where the guns were.
  - id: rule
    label: Look for a gap in the order's Rule.
    check: { field: history, speciality: religion, approach: reason, hard: true }
    success:
      text: >
        Anybody may be spoken to who is holding the other end of a load. {mate} picks up the stretcher. They
        carry wounded until there are none left.
      goodwill: 1
    failure:
      text: >
        You cite a chapter that caused a schism. Brother Odo sets you right at length, and the hauler goes
        without you.
      edges: [rushed]
      because: A point of doctrine cost you your transport, and a day.
  - id: leave
    label: Switch off your pickups and stand there as furniture.
    success:
      text: >
        It takes a long time, and you hear none of it. When you are allowed to move again there is a small oat
        cake on your kneecap.
      restore: true
      edges: [rushed]
      because: You stood for hours as a go-between, and missed your place in the refit.
improvised:
  hard: true
  success:
    text: >
      Brother Odo lets a sealed letter fall into his sleeve without seeing who put it there. He speaks well of
      you on his rounds.
    goodwill: 1
  failure:
    text: >
      A younger brother sees it all, and reports it. The order withdraws its bearers from your part of the
      line.
    goodwill: -1
