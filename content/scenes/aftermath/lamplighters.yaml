title: What comes to the warmth
slot: aftermath
weight: 2
mood: quiet
when:
  facts: [won]
  biomes: [marsh, badlands, trenches]
text: >
  They come out of the ground at dusk, thousands of them, each as long as a finger and lit from within like
  a coal. They climb the mechs and settle on the heat sinks, and begin to pulse in time. The survey of
  {planet} does not list them. A herder from {locals} has taken off her hat. Her grandmother saw this once,
  she says, after a fire. They will be laying until dawn, if nothing moves.
options:
  - id: stay
    label: Keep the reactors warm and sit still until dawn.
    success:
      text: >
        The squad stands all night like a row of lit towers, and people walk miles to look. At sunrise the
        lights go down into the earth. You are ten hours behind.
      goodwill: 2
      edges: [rushed]
      because: You have been behind schedule since the night of the lights.
      remember:
        flag: night-of-lights
        text: You stood still for a whole night so that something rare could lay its eggs.
  - id: study
    label: Get out and see how they keep time.
    check: { field: xenobiology, approach: patience, items: [scope], hard: true }
    success:
      text: >
        They feel each other's pulse through the ground, and they feel everything else as well. A jar of
        them flickers at a footstep half a mile off.
      asset:
        id: lamplighters
        name: A jar of lamplighters
        fields: [perception, survival, xenobiology]
    failure:
      text: >
        You pick one up. It goes dark, and the dark spreads outwards from your hand until there is none of
        them left to see. The herder puts her hat back on.
      goodwill: -1
    critical:
      text: >
        By midnight you can read them. A slow ripple from the east is heavy machinery, a long way off,
        moving into position. You fill a jar before you go.
      asset:
        id: lamplighters
        name: A jar of lamplighters
        fields: [perception, survival, xenobiology]
      edges: [marked]
      because: Small lights in a jar felt these machines coming.
  - id: fire
    label: Build them something else to be warm on.
    check:
      field: survival
      speciality: frontier
      approach: endurance
      items: [survival-kit, sleeping-bag]
      hard: true
    success:
      text: >
        You bank a long fire the way the herder shows you, and they cross to it in a slow bright stream. She
        shows you a good deal more before you leave.
      expertise: { name: Herders' fieldcraft, field: survival, speciality: frontier }
    failure:
      text: >
        Your fire is too hot, and they go into it anyway. Those that stay on the mechs have laid in the
        intakes by the time you give up.
      edges: [ambushed]
      because: Something has hatched in your intakes.
  - id: vent
    label: Vent the sinks and march.
    success:
      text: >
        They fall off like sparks from a grinder. The herder says nothing. You are home by midnight, and
        first in the queue for refitting.
      goodwill: -1
      edges: [time]
      because: You marched straight home from your last fight and refitted early.
improvised:
  hard: true
  success:
    text: >
      The lights lift off the armor all together, hang for a moment, and settle on a burnt-out wreck that is
      still warm. The herder laughs aloud.
    goodwill: 1
  failure:
    text: >
      They scatter and go out, with nothing laid. The herder supposes that there may be another chance in
      sixty years or so.
    goodwill: -1
