title: The sweep
slot: interlude
when:
  facts: [alarmed]
text: >
  They have stopped waiting for you to come to them. A line of searchlights is working across the sector,
  evenly spaced, with drones in the gaps. You are folded into the shell of a burst storage tank, with
  everything switched off that can be. The lights are four hundred metres away. Each time they halt, they put
  a round into whatever is large enough to hide a mech, and the tank is the third such thing along.
options:
  - id: still
    label: Stay dark, and take the round if it comes.
    check: { mech: hull }
    success:
      text: >
        It comes through the wall and into your shoulder. You do not move or make a sound. After a moment the
        tank is ticked off a list.
      damage: 2
      alarm: -2
    failure:
      text: >
        It hits a flare rack, and there is no more point in keeping still. You go out through the back wall.
      damage: 4
      edges: [scattered]
      because: You were flushed from hiding and ran in all directions.
  - id: drones
    label: Tell the drones that this tank has been done.
    check: { field: hacking, approach: guile, hard: true, items: [omnihook] }
    success:
      text: >
        It is one figure in one table. The line steps round you as if you were a puddle, and leaves you behind
        it with the road open.
      alarm: -1
      edges: [forward]
      because: Their search passed over you, and you are behind it.
    failure:
      text: >
        You change the figure. The table is checked against a sergeant with a pencil, and all the lights swing
        together.
      edges: [ambushed]
      because: Their search found you first.
    critical:
      text: >
        You mark the tank as searched and their own supply dump as suspicious. The line turns about, and you
        listen to it being thorough.
      alarm: -2
      edges: [sabotaged]
      because: Their own search party has shelled their ammunition.
  - id: hare
    label: Slip out on foot and give them something to chase.
    check: { field: athletics, approach: endurance, hard: true, dangerous: true, items: [stimulants] }
    success:
      text: >
        You fire a flare and run as you have not run since training. The whole line bends after you. You get
        back an hour later, unable to speak.
      alarm: -2
      edges: [thinned]
      because: Part of their force is still chasing a runner.
    failure:
      text: >
        You draw them off beautifully, for almost a kilometre, and then there is a fence. The others get
        clear.
      capture: true
      alarm: -2
  - id: charge
    label: Burst out now, before anyone can discuss it.
    needs: { trait: impulsive }
    success:
      text: >
        You are through the line before it knows that it has found you, and so, a moment later and swearing,
        are the others.
      damage: 2
      alarm: 1
      edges: [forward]
      because: You broke straight through their search line.
improvised:
  hard: true
  success:
    text: The lights rest on the tank for as long as you can hold your breath, and move on to the next.
    alarm: -1
  failure:
    text: >
      One light stops. The others come sliding across to join it, and the tank is suddenly very bright inside.
    edges: [ambushed]
    because: Their search found you first.
