title: The manoeuvre
slot: aftermath
when:
  collateral: true
text: >
  A draft of militia cadets has come up to help clear {place}, and they ask shyly whether you are the one.
  Their instructor shows the film every week: the moment when you gave up {collateral} and got what you needed
  by it. It has a name now, and a diagram. They have each picked out what they will sacrifice when their turn
  comes. One has chosen his left arm. Another, after a lot of thought, has put down her village.
options:
  - id: after
    label: Tell them the part that comes after the film stops.
    check: { field: persuasion, speciality: professional, approach: empathy, hard: true }
    success:
      text: >
        You take them through the next morning, and the one after that. The girl gets out her list and rubs at
        it with a wet finger. You had not said it aloud before.
      restore: true
      goodwill: 1
    failure:
      text: >
        Your voice cracks at just the right place. They think it the finest thing they have ever heard, and
        two of them try the manoeuvre that week.
      goodwill: -2
    critical:
      text: >
        They go back and ask their instructor what he has ever given up. He resigns, and the best of the class
        asks to learn from you instead.
      restore: true
      edges: [ally]
      because: A cadet has come to learn how to win without paying for it.
  - id: another
    label: Find another way that it could have been done.
    check: { field: physics, approach: reason, hard: true }
    success:
      text: >
        There was one. It needed half a second's more thought. You teach it to them until they have it cold,
        and try not to look at the diagram.
      goodwill: 1
      edges: [dug-in]
      because: You have been teaching cadets the careful way, and it has rubbed off.
    failure:
      text: >
        You try forty ways in front of them, and all forty fail. You have proved the manoeuvre, and you lie
        awake on the forty-first.
      edges: [ambushed]
      because: One of you has been up all night, refighting an old moment.
  - id: film
    label: Go to the depot and take the film away.
    success:
      text: >
        The instructor is holding the other end of it for some time. You are put on a charge, and the cadets'
        parents send you a ham.
      goodwill: 1
      edges: [rushed]
      because: You were up before the colonel for stealing a training film.
  - id: sign
    label: Sign their diagrams. The war needs people like that.
    success:
      text: >
        They go into their first action like people throwing furniture on a fire, and take a position that has
        held for a year. You do not ask about the village.
      front: -1
      goodwill: -2
improvised:
  hard: true
  success:
    text: >
      They put their lists away, a little disappointed in you. One stays behind to ask if you are all right.
    restore: true
  failure:
    text: They take notes. By next week that has a name and a diagram too.
    goodwill: -1
