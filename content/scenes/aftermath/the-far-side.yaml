title: The far side
slot: aftermath
mood: quiet
when:
  flags: [slab-broke]
text: >
  A girl of twelve has walked from {there} to find you. She was one of the five on the near side of the slab.
  She has an exercise book in which she has drawn the shelter from above, with everybody's places, and the
  crack ruled in red. She had changed places with her brother a minute before, because he wanted to be by the
  pipe and do the knocking. She wishes to know whether it would have broken there anyway. She has left a space
  for the answer.
options:
  - id: work
    label: Work it through with her, properly.
    check: { field: engineering, approach: reason, hard: true }
    success:
      text: >
        There was a bad pour in that slab from the day it was made. It would have broken there whoever sat
        where, and whoever lifted. She writes it in. You had not known either.
      restore: true
      goodwill: 1
    failure:
      text: >
        The sums say that it broke where you put your left hand. She is good at sums, and gets there first.
      goodwill: -1
      edges: [ambushed]
      because: One of you has lost faith in a left hand.
    critical:
      text: >
        It was a bad pour, and the same contractor built thirty other shelters. She carries the list to
        {elder} herself, and all thirty are propped by the end of the week.
      goodwill: 2
      restore: true
  - id: knock
    label: Tell her what the knocking did.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true }
    success:
      text: >
        You would have walked past. Five people are alive because a boy wanted to be by the pipe. She asks you
        to say it slower, so that she can get it all down.
      goodwill: 2
    failure:
      text: >
        She has been told that by everybody, and it was not the question. She shuts the book and starts the
        walk home.
      goodwill: -1
  - id: mine
    label: Write in the space that it was your fault.
    success:
      text: >
        You sign it. She reads it with terrible relief, and hates you, and shows it to everyone. She has begun
        eating again, you hear.
      goodwill: -1
      restore: true
  - id: home
    label: Say that no one can know, and carry her home.
    success:
      text: >
        It is a long way out of your road. She falls asleep in the mech's hand, with the space still empty,
        and her aunt is standing at the door.
      goodwill: 1
      edges: [rushed]
      because: You went a long way round to take a child home.
improvised:
  hard: true
  success:
    text: >
      She thinks, and writes something short, and does not show you. She accepts a lift as far as the
      crossroads.
    goodwill: 1
  failure:
    text: >
      She says that she will ask somebody who knows, and sets off towards the enemy's engineers. It takes a
      day to find her.
    edges: [rushed]
    because: You lost a day searching for a girl with an exercise book.
