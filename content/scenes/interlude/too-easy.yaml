title: Too easy
slot: interlude
mood: twist
when:
  facts: [won, unscathed]
text: >
  It went so well that you open a cockpit to see who could have been that bad. The seat holds a sandbag, a
  heating pad and a cheap remote rig. So does the next. Each wreck has a camera, far better than the rest of
  it, and a small green lamp. You move your arm, and three lenses follow it. {commander} has just spent a few
  old machines to watch how you fight.
options:
  - id: perform
    label: Put on a limp for the cameras.
    check: { field: criminal, speciality: deception, approach: guile, hard: true }
    success:
      text: >
        You drag a leg, shake a gun as if it had jammed, and hold a bitter quarrel about ammunition. They pull
        a machine out of the next fight as not needed.
      edges: [thinned]
      because: They think that you are crippled, and have sent a machine elsewhere.
    failure:
      text: You limp on the left going out and the right coming back. The lamp blinks twice, almost kindly.
      edges: [ambushed]
      because: They have studied how you fight.
  - id: trace
    label: Follow the picture back to whoever is watching.
    check: { field: electronics, approach: reason, hard: true, items: [omnihook] }
    success:
      text: >
        The link runs both ways, if asked properly. You get a view of a briefing room, with their own
        positions on the wall behind a diagram of you.
      edges: [marked]
      because: You looked back through their own cameras.
    failure:
      text: The link was expecting that. Something comes down it and runs your coolant pumps backwards.
      damage: 4
    critical:
      text: >
        You find the operators' channel, and one remote machine that has not been used yet. It takes very
        readily to new management.
      edges: [marked, ally]
      because: You have taken over one of their remote machines.
  - id: swap
    label: Trade places, and unlearn your habits on the march.
    check: { mech: systems }
    success:
      text: >
        The point goes to the rear and everyone leads with the wrong foot. It feels horrible. Their careful
        plan is laid for a squad that no longer exists.
      edges: [surprise]
      because: They prepared for the way you fought last time.
    failure:
      text: >
        Habit is what kept you from walking into each other. Without it you arrive as several separate ideas.
      edges: [scattered]
      because: Your new formation came apart.
  - id: bolt
    label: Get away from those lenses this instant.
    needs: { trait: nervous }
    success:
      text: >
        You are running before you have finished the thought, and the others follow. Ten seconds later all the
        wrecks blow up. You do not feel able to stop for some time.
      noRest: true
      edges: [time]
      because: You left the last field at a run, and have not slowed down.
improvised:
  hard: true
  success:
    text: One by one the green lamps go out. Whatever they learned from that last part, it was wrong.
    edges: [surprise]
    because: Their study of you has led them astray.
  failure:
    text: >
      The lenses take it all in. Somewhere a note is made, and an ambush is moved fifty metres to the left.
    edges: [ambushed]
    because: They have studied how you fight.
