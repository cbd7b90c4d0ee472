title: Your biggest admirer
slot: approach
weight: 4
when:
  flags: [on-the-air]
text: >
  The picket mech has you cold, and does not fire. Then you notice its paint. It is your paint, copied from
  Quill's broadcast, down to a scorch mark that you have since had repaired. "It's you," says the pilot, who
  sounds about twenty. "Oh no. Oh, I'm meant to report you. I've watched it forty times. I'm Pim. Is it true
  you never sleep?"
options:
  - id: recruit
    label: Tell Pim what you are really fighting for.
    check: { field: persuasion, speciality: ideological, approach: conviction, hard: true }
    success:
      text: >
        It takes five minutes, and you are uneasy at how little resistance there is. Pim switches transponders
        and asks where to stand.
      edges: [ally]
      because: Pim has changed sides, in your colours.
      remember:
        flag: pim-recruited
        text: A young picket called Pim followed you into battle because of a broadcast.
    failure:
      text: >
        You say it less well than you did after editing. "You're just a person," says Pim, wounded, and
        presses the button.
      alarm: 2
  - id: home
    label: Show Pim the gun-camera film that Quill left out.
    check: { field: weapons, speciality: military, approach: reason }
    success:
      text: >
        You run ninety seconds of it, and explain what each round does. Pim is sick, then climbs down and
        starts the long walk home.
      edges: [thinned]
      because: One of their pickets has gone home.
      remember:
        flag: pim-sent-home
        text: You showed an admirer what the work looks like, and Pim went home.
    failure:
      text: Pim thinks it is the finest thing ever filmed, and forwards it to the entire platoon.
      alarm: 1
  - id: decoy
    label: Ask Pim to run past their guns, dressed as you.
    needs: { trait: cold }
    success:
      text: >
        Pim is honoured. The likeness is very good: every gun in the position swings to follow it, and they
        are good shots.
      goodwill: -1
      edges: [surprise, forward]
      because: They believe that they have just killed you.
      remember:
        flag: pim-spent
        text: Pim died wearing your colours, because you asked.
  - id: sign
    label: Sign the mech, and ask for a head start.
    success:
      text: >
        You scratch your callsign on the breastplate. Pim counts to five hundred, as slowly as honour allows,
        and then reports you.
      alarm: 1
      edges: [forward]
      because: An admirer on the picket line gave you a head start.
improvised:
  hard: true
  success:
    text: >
      "I knew you'd do something like that," Pim says happily, and logs a quiet watch with nothing seen.
    alarm: -1
  failure:
    text: Pim squeals with excitement, and has been leaning on the transmit key for some time.
    alarm: 1
