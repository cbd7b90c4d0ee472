title: A few questions
slot: approach
when:
  conflicts: [secession]
  act: 3
text: >
  Union's auditor has sent her clerk ahead, and he has chosen your start line as the place for an interview.
  Mr Iskander sits in the transport bay with a recorder on his knees and his ear defenders on. "I take a
  statement from one disinterested foreigner," he says. "You are the nearest thing. In your own experience,
  has this republic behaved like a government, or like a gang? The device notices lies, but it is not very
  good."
options:
  - id: box
    label: Tell him about the ballot box that was counted late.
    needs: { flag: box-counted }
    success:
      text: >
        "Against? And they published it?" He takes off the ear defenders. In thirty years he has never had
        occasion to tick that square.
      front: -1
      goodwill: 1
  - id: confess
    label: Tell him about the ballot box that you burned.
    needs: { flag: box-burned }
    success:
      text: >
        He notes that the only fraud so far was a foreigner's, and extends his inquiry. Neither army may move
        until he has finished, and the uplands hear why.
      goodwill: -2
      edges: [time, dug-in]
      because: Union's clerk froze the front while he took your confession.
  - id: tubs
    label: Tell him about the tubs, and who filled them.
    needs: { flag: third-taken }
    success:
      text: >
        "Taxation," says Mr Iskander warmly. "Resented, but collected." It is the best evidence of statehood
        that he has heard. You feel no better.
      front: -1
  - id: polish
    label: Give him the republic as it would like to be.
    check: { field: criminal, speciality: deception, approach: charm, hard: true, items: [reactive-makeup] }
    success:
      text: >
        The device hums contentedly. He asks the Mandate for its comments, and its staff spend the morning
        writing them.
      edges: [time]
      because: The Expedition's staff are busy answering Union's clerk.
    failure:
      text: The device is better than he said. He thanks you, and underlines something.
      front: 1
    critical:
      text: >
        He is so moved that he asks to watch, and the Mandate dares not use its biggest gun in front of him.
      edges: [time, sabotaged]
      because: Union's clerk is watching, and the enemy's worst weapon is not quite legal.
  - id: plain
    label: Say that it is a shambles, and means well.
    success:
      text: >
        "They generally are." The interview runs long. Your words reach the uplands, where they are thought
        very fair.
      goodwill: 1
      edges: [rushed]
      because: Union's clerk kept you talking past your start time.
improvised:
  hard: true
  success:
    text: He writes for some time, and looks a little less tired.
    goodwill: 1
  failure:
    text: He asks whether you would like that struck out. The Mandate has already had a copy.
    alarm: 1
