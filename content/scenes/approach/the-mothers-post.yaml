title: The mothers' post
slot: approach
when:
  conflicts: [secession]
  act: 1
text: >
  The postmistress of Upper Quince catches you at the loading ramp with a sack. It is for the Fourth Upland
  Rifles, who were called up by the Mandate before the vote and have come home on the wrong side. "You'll be
  seeing them before I do," says Mrs Dunnock. "The top one's my Wil's. It's socks." A lieutenant of the
  republic's intelligence service, three weeks in post, has followed her with a kettle for the envelopes.
options:
  - id: carry
    label: Take the sack across unopened, under a white flag.
    success:
      text: A sergeant signs for it and cannot speak. Of course, they now know exactly where you are.
      goodwill: 2
      alarm: 1
      remember:
        flag: letters-carried
        text: You carried the mothers' letters to the Upland Rifles, unopened.
  - id: steam
    label: Let the lieutenant use his kettle first.
    check: { field: information-systems, approach: reason, hard: true }
    success:
      text: >
        Mothers know everything. Between the remedies and the reproaches is the position of every post. Mrs
        Dunnock watches you reseal them.
      edges: [marked]
      goodwill: -1
      because: The Rifles' mothers knew where every one of them was posted.
      remember:
        flag: letters-read
        text: You steamed open the letters of the Upland Rifles' mothers.
    failure:
      text: The ink runs. You learn nothing, and three hundred sons receive a blue smear.
      goodwill: -2
    critical:
      text: One mother has even been told which night her boy is on guard alone.
      edges: [marked, surprise]
      goodwill: -1
      because: A mother's letter told you when the watch was thinnest.
      remember:
        flag: letters-read
        text: You steamed open the letters of the Upland Rifles' mothers.
  - id: postscript
    label: Add a line that their censor will not see.
    needs: { item: nanite-spray }
    success:
      text: >
        On each envelope you spray the frequency of the village exchange. By nightfall half a company is
        queuing to ring home.
      edges: [thinned]
      because: Some of the Rifles are away from their posts, telephoning their mothers.
      remember:
        flag: letters-carried
        text: You carried the mothers' letters to the Upland Rifles, and a way to answer.
  - id: run
    label: Get it to them with no flag and no officers.
    needs: { background: smuggler }
    success:
      text: >
        Every army has a man who gets the tobacco in. You find theirs in an hour, and he shows you his gap.
      goodwill: 1
      edges: [forward]
      because: You came in by the gap that the Rifles use for tobacco.
      remember:
        flag: letters-carried
        text: You smuggled the mothers' letters to the Upland Rifles.
improvised:
  hard: true
  success:
    text: The sack gets there. The enemy's lines go very quiet, apart from the paper.
    alarm: -1
  failure:
    text: >
      An officer from the capital has the sack burned in front of the men. The Grange blames the carrier.
    goodwill: -1
