title: Forty sticks
slot: approach
mood: twist
when:
  conflicts: [strike]
  act: 2
text: >
  Your mech is nine kilos heavy. The extra is taped inside the shin: blasting gel, with a shot-firer's timer,
  very neatly done. Bronagh Keel answers your call at once. She lost a husband and a son in Twelve. "You'll be
  going past the managers' quarters," she says. "It drops off by itself. You needn't know." There are families
  in those quarters, and a company camera on every corner, waiting for exactly this.
options:
  - id: defuse
    label: Take it apart yourself.
    check: { field: demolition, approach: caution, hard: true, dangerous: true, items: [defilade] }
    success:
      text: >
        She has fired shots for thirty years, and it is like unpicking good sewing. You keep the gel for a
        better use.
      edges: [sabotaged]
      because: Bronagh Keel's gel went under the Combine's biggest gun.
    failure:
      text: >
        The detonator goes, though the gel does not. Every camera in the district turns towards the bang.
      damage: 3
      alarm: 1
    critical:
      text: >
        The gel is from a batch issued only to company security. You read her the number, and she tells you
        which kind stranger gave it to her.
      front: -1
      edges: [sabotaged]
      because: The Combine's own gel has been returned to it.
      remember:
        flag: keel-stood-down
        text: You showed Bronagh Keel that the Combine had supplied her bomb.
  - id: lisle
    label: Let her hear Lisle say who sent the form back.
    needs: { flag: lisle-sheltered }
    success:
      text: >
        None of the names lives in those quarters. None lives on {planet}. After a time she tells you which
        wire, and asks what else needs blowing up.
      edges: [sabotaged]
      goodwill: 1
      because: Bronagh Keel has turned her trade on the Combine's guns.
      remember:
        flag: keel-stood-down
        text: Bronagh Keel gave up her bomb, and lent the strike her trade.
  - id: flooded
    label: Say that you drowned Twelve. She can start with you.
    needs: { flag: twelve-flooded }
    success:
      text: >
        She tells you what she thinks of you, for twenty minutes, until she is crying too hard to go on. Then
        she says, "The green one."
      edges: [rushed]
      goodwill: 1
      because: You stood still while Bronagh Keel had her say.
      remember:
        flag: keel-stood-down
        text: Bronagh Keel spent her anger on you, and gave up her bomb.
  - id: dump
    label: Tear off the shin plate and throw it clear.
    success:
      text: It makes a large hole in nothing much. The Combine's lawyers measure the hole.
      repairs: -1
      alarm: 1
improvised:
  hard: true
  success:
    text: >
      The timer stops. Keel says that you had no right, and then that she has not slept since spring.
    goodwill: 1
  failure:
    text: It comes off early, against a company wall. The footage is excellent.
    front: 1
