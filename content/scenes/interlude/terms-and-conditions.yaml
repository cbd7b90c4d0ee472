title: Terms and conditions
slot: interlude
mood: twist
text: >
  Every screen in the squad goes white, and a chime plays. The maker of your targeting software has updated
  its terms. You may accept now, and restart, which takes fifty minutes. You may be reminded later, at a
  moment of its choosing. Or you may read them; there are four hundred pages. The mechs stand with their arms
  at their sides. In the corner of the screen, a cartoon spanner is waving.
options:
  - id: read
    label: Read the terms.
    check: { field: information-systems, approach: patience, hard: true, items: [stimulants] }
    success:
      text: >
        Page 312 exempts anybody under fire. You have {mate} throw something at you, and tick the box.
      edges: [time]
      because: You found the clause that let you skip the update.
    failure:
      text: You wake on page 90, with your forehead on Accept.
      edges: [rushed]
      because: Your mechs have only just finished restarting.
    critical:
      text: >
        Page 377 lets any customer report a stolen copy. The enemy uses the same software. You report theirs.
      edges: [time, surprise]
      because: The enemy's targeting software wants proof of purchase.
  - id: forward
    label: Pass the update along to a friend.
    needs: { background: hacker }
    success:
      text: >
        You know this installer; you once lived in it for a summer. You change the date on your own copy, and
        mark the enemy's as urgent.
      edges: [surprise]
      alarm: -1
      because: The enemy's screens are showing a cartoon spanner.
  - id: restart
    label: Accept, and use the time.
    success:
      text: >
        You eat, tighten things, and watch a bar reach ninety-nine per cent and stay there. The icons have all
        been moved.
      repairs: 1
      edges: [rushed]
      because: You spent fifty minutes installing an update.
  - id: later
    label: Be reminded later.
    success:
      text: >
        The screens come back at once, and you get a fine start. The spanner withdraws to the edge of your
        vision, and bides its time.
      edges: [forward, ambushed]
      because: You made good time, and now the reminder has come up.
improvised:
  hard: true
  success:
    text: The chime plays backwards, and your instruments return.
    edges: [time]
    because: You got round the update, and lost no time.
  failure:
    text: The software phones home to report you, in clear, with your position.
    alarm: 1
