title: The borehole
slot: base
mood: quiet
when:
  conflicts: [strike]
  act: 3
text: >
  The Committee has drilled a hole the width of a saucer into Shaft Twelve, and asks you to work the camera,
  since you knew none of them. At six hundred metres it comes out in a refuge chamber. The roof there is
  whole. They are sitting along the walls. A tally of days has been scratched on the door, and it goes up to
  nineteen. The Combine called off the rescue on the second. Behind you, the families are asking what you can
  see.
options:
  - id: wall
    label: Read them the messages on the wall.
    needs: { flag: twelve-kept-dry }
    success:
      text: >
        They are in chalk, and the pump has kept them dry. There is a line for nearly every house, and it
        takes until morning. Gethin Pryce's girls say that he is not to fret.
      goodwill: 2
      restore: true
      remember:
        flag: nineteen-days
        text: You showed the towns that the dead of Twelve had lived nineteen days.
  - id: show
    label: Turn the screen round.
    check: { field: persuasion, speciality: ideological, approach: conviction, hard: true }
    success:
      text: >
        You ask them to break nothing, and they do not. Forty thousand people stand outside the company's gate
        all night without a sound.
      front: -1
      remember:
        flag: nineteen-days
        text: You showed the towns that the dead of Twelve had lived nineteen days.
    failure:
      text: >
        You cannot hold them. By midnight Dividend Heights is alight, and the lawyers have all the pictures
        they need.
      front: 1
      remember:
        flag: nineteen-days
        text: The towns learned that the dead of Twelve had lived nineteen days, and rioted.
    critical:
      text: >
        They stand at the gate in silence, holding up the picture. One of the guards climbs down from his mech
        and joins them, and then fetches the mech.
      front: -1
      edges: [ally]
      because: A company guard saw the tally from Twelve, and changed sides.
      remember:
        flag: nineteen-days
        text: You showed the towns that the dead of Twelve had lived nineteen days.
  - id: quick
    label: Tell them that it was quick.
    success:
      text: >
        They thank you, one at a time. Several say that they will be able to sleep now. You wipe the recording
        and go and sit in your cockpit.
      goodwill: 2
  - id: keel
    label: Ask Bronagh Keel how the town should be told.
    needs: { flag: keel-stood-down }
    success:
      text: >
        She looks for a long time. Then she goes from door to door herself, and takes the matches out of each
        house as she leaves.
      front: -1
      goodwill: 1
      remember:
        flag: nineteen-days
        text: Bronagh Keel told the towns that the dead of Twelve had lived nineteen days.
improvised:
  hard: true
  success:
    text: The families are told in private, a household at a time, with a neighbour by.
    goodwill: 1
  failure:
    text: They read it in your face, and guess something even worse.
    goodwill: -1
