title: Too soon
slot: interlude
mood: twist
when:
  facts: [won]
text: >
  The people under {place} have heard the firing stop, and have drawn their own conclusion. Hatches are
  opening everywhere. A flag has been got out of a mattress, and an alderman in a sash and a pressure suit is
  looking for something to stand on. He has been working on this speech for a year. It is only half time: the
  enemy's main body is twenty minutes off, and more children are coming up every second.
options:
  - id: down
    label: Tell them to go back down.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true, items: [sound-system] }
    success:
      text: >
        You say that you would like to earn it first. They go, slowly, and leave you the things they had been
        saving for the party.
      repairs: 1
      goodwill: 1
    failure:
      text: >
        They think that you are being modest, and cheer. You have to fire a gun to make them understand.
      goodwill: -2
    critical:
      text: >
        They go, but first they drag the platform, the trestles and the bandstand into a very fair barricade.
      edges: [dug-in]
      goodwill: 1
      because: You are behind what was to have been the bandstand.
  - id: adjourn
    label: Propose a committee to plan the real ceremony.
    needs: { background: politician }
    success:
      text: >
        It must meet at once, below, and there are only nine places. The entire population follows the
        alderman down to dispute them.
      goodwill: 1
      edges: [time]
      because: You cleared the district with a point of order.
  - id: decoy
    label: Have the party go on, with nobody at it.
    check: { field: electronics, approach: guile, hard: true, items: [personal-drone] }
    success:
      text: >
        You leave the lights, the music and a recording of the speech. The enemy creeps up on it with great
        skill, from the wrong side.
      edges: [surprise]
      because: The enemy is surrounding an empty party.
    failure:
      text: Some of the guests slip back for the music. You have to split up to fetch them.
      edges: [scattered]
      because: You were rounding up revellers when the enemy came.
  - id: meet
    label: Let them have it, and go out to fight further off.
    success:
      text: >
        You leave during the second paragraph, unrested, with paper flowers in your joints. The speech follows
        you on the radio for miles.
      goodwill: 2
      edges: [rushed]
      because: You hurried out to keep the fighting away from a party.
improvised:
  hard: true
  success:
    text: The hatches close again. The alderman folds his speech at the place he had got to.
    goodwill: 1
  failure:
    text: The enemy's scouts see the flag, and note which hatch it came from.
    alarm: 1
    goodwill: -1
