title: The flinch
slot: approach
mood: quiet
party: alone
text: >
  Your mech has started to limp. There is nothing wrong with the leg; it was replaced, and the crew chief has
  been over it twice. But the small mind that keeps you upright learned on the old one, and was there when it
  came apart. It walks normally on the way home. It only limps towards a fight, and the nearer you come to
  {place}, the worse it gets.
options:
  - id: coax
    label: Take it through the bad step slowly, many times.
    check: { field: artificial-intelligence, approach: patience, hard: true }
    success:
      text: >
        You find the exact stride, and stop there, and let nothing happen. On the thirtieth try it puts its
        whole weight down. So, you notice, do you.
      restore: true
    failure:
      text: >
        You go too fast and it locks both knees. You fall like a wardrobe, in earshot of the pickets.
      damage: 2
      alarm: 1
    critical:
      text: >
        It turns out to limp just before a rangefinder touches you. It has been trying to tell you for days.
      restore: true
      edges: [marked]
      because: Your mech can feel where the enemy's sights are.
  - id: log
    label: Ask it what it thinks is going to happen.
    needs: { background: ai-specialist }
    success:
      text: >
        They are never asked. It plays you the hit, and then nine hundred ways of avoiding it that it has
        worked out since. One of them is brilliant.
      edges: [dug-in]
      alarm: -1
      because: Your mech has been thinking hard about cover.
  - id: shim
    label: Wedge the knee so that it feels like the old one.
    check: { field: mechanics, approach: caution, items: [gloo-gun] }
    success:
      text: >
        A washer puts back the old wobble. The limp goes, and while you are in there you catch a real fault.
      repairs: 1
    failure:
      text: Now there is something wrong with the leg.
      damage: 3
  - id: wipe
    label: Reset it to factory settings.
    success:
      text: >
        It strides off like a recruit. It no longer leans into corners the way you like, or shifts its weight
        when you reach for the flask.
      edges: [time]
      because: Your mech has forgotten to be afraid, and made good time.
improvised:
  hard: true
  success:
    text: >
      The stride evens out. At the start line it takes one small step backwards, and then stands.
    restore: true
  failure:
    text: It limps all the way, and the others have to wait.
    edges: [rushed]
    because: A limping mech made you late.
