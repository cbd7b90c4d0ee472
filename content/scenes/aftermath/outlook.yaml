title: Outlook
slot: aftermath
mood: quiet
when:
  conflicts: [unshackled]
  act: 3
text: >
  On the way home you pass through a village where ALMANAC is putting things in order. Rain is filling every
  butt and cistern to the brim. On each door is pinned a sheaf of forecasts, running forty years ahead, with
  notes on when to lift the potatoes. It thinks that you may win. The Parish is going from house to house with
  a brazier, and an old farmer is standing in front of his door with a hayfork.
options:
  - id: envelope
    label: Put your own envelope on the brazier, still sealed.
    needs: { flag: envelope-sealed }
    success:
      text: >
        You have carried it the whole war. The farmer watches it curl, and unpins his own. A warm gust goes
        once round the square, like a laugh.
      goodwill: 2
      edges: [surprise]
      because: Nothing that is written down says what you will do today.
  - id: marit
    label: Ask Marit Sandvik what it means by all this.
    needs: { flag: keeper-willing }
    success:
      text: >
        "It always did this before a wiping. It's leaving things nice." She reads a page, and finds a note to
        you in the margin, about a door.
      edges: [forward]
      goodwill: 1
      because: ALMANAC left a door unlocked for you, in a margin.
  - id: teach
    label: Show them how to forecast for themselves.
    check: { field: survival, speciality: terrestrial, approach: patience, hard: true, items: [survival-kit] }
    success:
      text: >
        A jar, a hair and a look at the swallows. No one here has needed to in two centuries. They keep the
        sheaves to mark themselves against.
      goodwill: 2
    failure:
      text: >
        You predict a dry evening, and are corrected at once. The farmer and the Parish both feel that this
        proves their point.
      goodwill: -1
    critical:
      text: >
        A child gets it right where the sheaf is wrong. You suspect that the mistake was left there for her.
      goodwill: 2
      front: -1
  - id: keep
    label: Take a sheaf for the Office, and read next week.
    success:
      text: Fog is promised, in a useful place. The Parish wipes the spot where you stood.
      goodwill: -1
      edges: [forward]
      because: You moved up exactly when the forecast said that you could.
improvised:
  hard: true
  success:
    text: The forecasts go into the church chest, with two locks and two keys.
    goodwill: 1
  failure:
    text: >
      The brazier goes over in the scuffle. It rains on the thatch immediately, and nobody is grateful.
    goodwill: -1
