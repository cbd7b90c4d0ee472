title: Goods in transit
slot: approach
weight: 8
when:
  facts: [captive]
text: >
  {Enemy} is moving {captive} today, in a sealed crawler with one escort and a bad bearing. You can feel the
  bearing through your feet long before it comes into view. On the thermal image there are two shapes in the
  cab and one in the back. The one in the back is kicking the wall, slowly and without much hope, in the
  rhythm of the squad's recognition signal.
options:
  - id: lift
    label: Pick up the crawler and peel it.
    check: { mech: hull, difficulty: 1 }
    success:
      text: >
        The roof comes off in one piece. {captive} is in the transfer suit they issue, still kicking, and
        takes a moment to stop. The escort flees, transmitting.
      free: true
      alarm: 1
    failure:
      text: >
        It is ballasted for exactly this. The escort puts a round through your elbow, and the crawler grinds
        away with the kicking still going on.
      damage: 4
      alarm: 1
    critical:
      text: >
        You lift it so smoothly that the escort carries on alone. The crew hand over {captive}, their radio
        and their route card, and ask to be put down.
      free: true
      edges: [forward]
      because: The prison crawler's route card showed you a way in.
  - id: papers
    label: Flag it down with a transfer order of your own.
    check:
      field: criminal
      speciality: forgery
      approach: guile
      hard: true
      items: [handheld-printer, face-scrambler]
    success:
      text: >
        The driver is delighted to be spared the trip. You sign for one prisoner, in fair condition. {captive}
        disputes the condition, but waits until they have gone.
      free: true
    failure:
      text: >
        The order is perfect, and signed by an officer who is sitting in the cab. You get clear. They double
        the guard.
      edges: [reinforced]
      because: A forged transfer order has brought extra guards this way.
  - id: bearing
    label: Ride underneath and help that bearing along.
    check: { field: mechanics, approach: daring, hard: true, dangerous: true, items: [mag-clamps, gloo-gun] }
    success:
      text: >
        It seizes with a shriek. While the crew and escort stand round it, blaming each other, you let
        {captive} out at the back. They will be there for hours.
      free: true
      edges: [thinned]
      because: One of their machines is guarding an empty, broken crawler.
    failure:
      text: >
        The bearing bursts early, with your arm beside it. You drop off and lie still. The crawler limps on,
        calling for help.
      alarm: 1
  - id: shadow
    label: Let it pass, and follow it through the pickets.
    success:
      text: >
        Every checkpoint opens for it and is slow to close. You keep near enough to feel the kicking, until it
        is taken off by a different way.
      edges: [forward, surprise]
      because: You followed the prison crawler in, and let it go.
improvised:
  hard: true
  success:
    text: >
      The crawler stops and the rear hatch swings. {captive} climbs down, limping on the kicking foot. "You
      took your time."
    free: true
  failure:
    text: >
      The driver does not wait to see how it ends. The crawler is through the next gate before you can turn.
    alarm: 1
