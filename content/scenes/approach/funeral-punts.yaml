title: Right of way
slot: approach
weight: 4
mood: quiet
when:
  biomes: [marsh]
text: >
  The only firm channel is full of boats. Thirty black punts are going down it at the pace of a slow drum, and
  the first carries a coffin a metre long. {elder} is standing in the second. The enemy's pickets have lifted
  their boom for the procession and taken off their helmets. Your wake alone would swamp every boat. {elder}
  has seen you among the reeds, and waits to learn what you are.
options:
  - id: join
    label: Ask to walk behind, as mourners.
    check: { field: etiquette, speciality: cultural, approach: empathy, hard: true }
    success:
      text: >
        You are told to put mud on your faceplates and keep the step. The mother looks round once, and nods.
        The pickets see only tall shapes in the mist.
      goodwill: 1
      edges: [forward]
      because: You passed the boom in a funeral procession, with the family's leave.
    failure:
      text: >
        You ask the child's name, which may not be spoken until the water has closed. The drum stops. The
        pickets look up to see why.
      goodwill: -1
      alarm: 1
    critical:
      text: >
        The burial pool has silted up, and you kneel and clear it with one hand. Afterwards the child's uncle
        goes to fetch what he keeps under his eel traps.
      goodwill: 1
      edges: [forward, ally]
      because: A dead child's uncle has come with you, and he is armed.
  - id: bog
    label: Leave them the channel and find a way over the bog.
    check:
      field: survival
      speciality: terrestrial
      approach: endurance
      hard: true
      items: [survival-kit, personal-drone]
    success:
      text: >
        Where the sedge is red there is gravel under it. You go from patch to patch, and come out on a side
        that they have never troubled to guard.
      edges: [surprise]
      because: You came over ground that they thought would not bear a dog.
    failure:
      text: >
        The bright green part is not a lawn. You can still hear the drum, a long way off, when the last mech
        is dragged out.
      damage: 2
      edges: [rushed]
      because: The bog held you for an hour.
  - id: wait
    label: Kneel in the reeds until they have gone by.
    success:
      text: >
        It takes as long as it takes. A very old man in the last boat lifts his pole an inch as he passes.
        Then the boom comes down again.
      goodwill: 1
      edges: [rushed]
      because: You waited for a funeral to pass.
  - id: rush
    label: Rush the boom while it is up.
    success:
      text: >
        The pickets are still holding their helmets when you reach them. Behind you people are standing
        waist-deep in the channel, feeling about for the coffin.
      goodwill: -3
      edges: [surprise, forward]
      because: You came through the boom on the heels of a funeral.
      remember:
        flag: swamped-the-funeral
        text: You overturned a child's funeral to reach an open gate.
improvised:
  hard: true
  success:
    text: >
      {elder} speaks to the drummer. The boats draw over to one side, and the beat grows loud enough to cover
      your steps.
    edges: [forward]
    because: A funeral drum covered the sound of your approach.
  failure:
    text: >
      A ripple gets away from you and slops over the first boat. Thirty faces turn, and then the pickets' too.
    goodwill: -1
    alarm: 1
