title: A better offer
slot: interlude
when:
  facts: [lost]
text: >
  You are still counting the holes when the enemy's personnel department calls. Mr Delacroix-Obi watched the
  whole thing and thought that you were badly let down. He can offer double pay, proper spares and a dental
  plan. There is no need to decide now. As a token, he has had a crate of parts left round the next corner,
  and all he asks is that you open it, and think how it would feel to be valued.
options:
  - id: crate
    label: Check the crate over, and keep the parts.
    check: { field: electronics, approach: caution, hard: true, items: [personal-drone] }
    success:
      text: >
        There are three trackers. You stick them to something that is going the other way. The parts are
        lovely.
      repairs: 1
      alarm: -1
    failure:
      text: There were four trackers.
      repairs: 1
      alarm: 2
    critical:
      text: You turn one of the trackers round, so that it reports on its owners.
      repairs: 1
      edges: [marked]
      because: The enemy's own tracker is telling you where they are.
  - id: terms
    label: Ask for it in writing, with the usual schedules.
    needs: { background: mercenary }
    success:
      text: >
        You have never signed without seeing who you would serve with and what they drive. He sends it over,
        pleased to deal with a professional. You decline on the holiday clause.
      edges: [marked]
      repairs: 1
      because: You were sent the enemy's order of battle with a job offer.
  - id: interview
    label: Say yes, and ask where to report.
    check: { field: infiltration, speciality: deception, approach: guile, opposed: 2 }
    success:
      text: He gives you a lane through the pickets, and says that there will be sandwiches.
      edges: [forward, surprise]
      because: The enemy is expecting you, as new employees.
    failure:
      text: He records your acceptance and plays it to {locals}. That was all he was after.
      goodwill: -2
    critical:
      text: He sends a machine to escort you in, and its pilot asks whether your side is hiring.
      edges: [forward, ally]
      because: Your escort had been promised the dental plan too.
  - id: refuse
    label: Tell him no, on the open channel.
    success:
      text: >
        You are brief. He says that he will keep your details on file. A number of people who had just seen
        you run stand up a little straighter.
      goodwill: 1
improvised:
  hard: true
  success:
    text: He goes away to ask about a better package, and the pursuit is told to wait.
    edges: [time]
    because: The enemy is holding off while it improves its offer.
  failure:
    text: >
      He regrets that the position has been filled, and passes your location to another department.
    alarm: 1
