title: Waiting for the lift
slot: aftermath
mood: quiet
fallback: true
text: >
  The hauler is an hour out. You wait for it at the pickup point with the reactors turned low and the armor
  ticking as it cools. Your hands keep making small corrections to controls that are switched off. Stretcher
  parties from {locals} go by, the enemy's channels mutter at the edge of range, and the whole fight sits in
  your recorder, unwatched. There is time to do one thing properly.
options:
  - id: listen
    label: Comb the enemy's channels while they are still busy.
    check: { field: electronics, approach: patience, items: [omnihook], hard: true }
    success:
      text: >
        Tired operators forget their drill. By the time the hauler comes you have a page of call signs and
        know what machine answers to each.
      edges: [marked]
      because: You know these call signs from the chatter after your last fight.
    failure:
      text: >
        You sweep the band with your own transmitter open. The muttering stops, one station after another,
        and you realise that they are taking notes.
      edges: [ambushed]
      because: The enemy learned your squad's frequency after your last fight.
    critical:
      text: >
        Two units argue in clear about where they are being sent next, and by which route, and how unfair it
        is.
      edges: [marked, forward]
      because: You overheard who would be posted here, and how they would come.
  - id: stretchers
    label: Climb down and help with the stretchers.
    check: { field: medicine, approach: empathy, items: [medi-gel] }
    success:
      text: >
        You hold what you are told to hold and press where it is bleeding. One of the bearers asks your
        callsign and passes it down the line.
      goodwill: 1
    failure:
      text: >
        You move a man who should have been left flat. The bearers take him from you and ask you, quite
        politely, to go and stand by your machine.
      goodwill: -1
  - id: replay
    label: Go through the recording, shot by shot.
    check: { field: weapons, speciality: military, approach: reason, hard: true }
    success:
      text: >
        It is unpleasant viewing. On the third pass you stop watching yourself and notice how slow their
        gunners are to turn when the first shot comes from a flank.
      edges: [surprise]
      because: You studied your last fight, and open this one from the side they neglect.
    failure:
      text: >
        You find a pattern and build a plan on it. It is a fine plan, and the pattern was a scratch on the
        lens.
      edges: [scattered]
      because: You deployed to meet a manoeuvre that the enemy has never used.
improvised:
  hard: true
  success:
    text: >
      The hour turns out to be just enough. You board with the job done and a head start on the next one.
    edges: [time]
    because: You used the wait after your last fight well, and set out early.
  failure:
    text: >
      You are still at it when the hauler arrives, and it will not wait. The next one is tomorrow, and
      everything else slides back to match.
    edges: [rushed]
    because: You missed your lift after the last fight and have been late ever since.
