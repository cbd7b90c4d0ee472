title: The porthole
slot: approach
weight: 3
mood: quiet
when:
  biomes: [hull]
text: >
  You are crossing the dark side of a housing ring when a blind goes up between your feet. A girl of about
  five, in pyjamas, looks out at several tons of war machine. She breathes on the glass and draws a face in
  it. Behind her, a uniform jacket in the colours of {enemy} hangs on a chair, and a man is asleep with his
  boots on. She points at him, and raises her eyebrows: shall she fetch him?
options:
  - id: mime
    label: Put a finger to where your lips would be.
    check: { mech: agility }
    success:
      text: >
        It is delicate work with a hand built for tearing doors off. She nods gravely, and points the way that
        her father goes to work.
      edges: [forward]
      because: A child at a porthole pointed out the short way.
    failure:
      text: >
        Your finger clips the antenna, and the clang goes through the whole ring. You see the boots hit the
        floor.
      alarm: 1
  - id: show
    label: Be a character from her pyjamas.
    check: { field: pop-culture, approach: charm, hard: true, items: [reactive-clothing, handheld-printer] }
    success:
      text: >
        You know the salute, and the little dance. Overcome, she shows you all her treasures in turn. The
        fifth is her father's duty roster, which she has coloured in.
      edges: [marked, surprise]
      because: You have seen their duty roster, in crayon.
    failure:
      text: You do the villain's salute by mistake. No sound crosses the vacuum, but you can see her tonsils.
      alarm: 2
  - id: shutters
    label: Close the ring's blast shutters before you fight.
    check: { field: mechanics, speciality: space, approach: caution, hard: true, items: [mag-clamps] }
    success:
      text: >
        You find the manual release. All along the ring, steel lids come down over the sleeping windows. Hers
        is last, and she waves. It looks like a routine drill.
      goodwill: 1
      edges: [dug-in]
      because: The blast shutters are down, and their housings make good cover.
    failure:
      text: >
        The shutters close, and with them every siren in the ring goes off. The families are safe, and
        everyone is awake.
      goodwill: 1
      alarm: 2
  - id: round
    label: Back away, and take the fight farther from here.
    success:
      text: >
        It is a long way round by the cargo spine, but there are no windows on it. People who live behind
        glass notice such things.
      goodwill: 1
      edges: [rushed]
      because: You went the long way, to keep your fire off the housing ring.
improvised:
  hard: true
  success:
    text: >
      She considers, yawns, and pulls down the blind. In the morning she will tell him everything, and he will
      say that is nice.
    alarm: -1
  failure:
    text: She is so impressed that she runs to shake him by the sleeve. He must come and see.
    alarm: 1
