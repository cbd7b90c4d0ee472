title: The terminus
slot: aftermath
mood: quiet
when:
  flags: [tram-line]
text: >
  Among the people sheltering at {place} is a man in a conductor's jacket, from some other world, who is
  asking prisoners whether they knew his daughter. Her side lists her as absent without leave, since there was
  no body. You would have walked by, but he is keeping a child amused by calling out stops, and you know what
  comes next. You heard them at {there}, as far as the river. You have said "Cable Street" aloud, and he has
  turned round.
options:
  - id: tell
    label: Tell him how far she got.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true }
    success:
      text: >
        He asks what she said about each stop, and you find that you have it all. He gives you the ones beyond
        the river, so that you will have the set.
      restore: true
      goodwill: 1
    failure:
      text: >
        You tell him about the turning, once a minute. He did not need that, and now he will always have it.
      goodwill: -1
    critical:
      text: >
        You tell it so well that the shelter goes quiet, and the prisoners too. One of them was on the boat
        that was not launched, and wants to make a statement.
      restore: true
      edges: [marked]
      because: A prisoner with a bad conscience has told you everything.
  - id: orbit
    label: Work out where she is now.
    check: { field: physics, approach: patience, hard: true }
    success:
      text: >
        She comes round every sixteen years. You give him a date, and a part of the sky. It is enough to get
        her listed as killed, and he means to be there.
      goodwill: 2
    failure:
      text: The figures will not close; she could be anywhere. You go on at them for nights.
      edges: [ambushed]
      because: One of you has been sitting up over an orbit.
  - id: rite
    label: Give her the words for those who are still going.
    needs: { background: spaceborn }
    success:
      text: >
        Where you were born they are never called dead, only outbound, and a light is left on at the lock. You
        show him how to trim one. By night there is a row of them along the shelter wall.
      goodwill: 2
      restore: true
  - id: log
    label: Give him the recording.
    success:
      text: >
        It has her voice on it for fifty minutes, and your ciphers underneath. He will play it to her
        commanders, to shame them, and they will listen very closely.
      goodwill: 2
      edges: [reinforced]
      because: The enemy had your ciphers from a recording that you gave away.
improvised:
  hard: true
  success:
    text: >
      He takes off his cap. "She always skipped Cable Street," he says. "She must have been making an effort."
    restore: true
  failure:
    text: >
      You say that you must have heard it somewhere. He follows the hauler for a long way, asking where.
    goodwill: -1
