title: Pulling herself up
slot: aftermath
mood: quiet
when:
  flags: [promised-peace]
text: >
  The post has come up with the hauler, and there is a film of your namesake. She has hold of a table leg. She
  is on her feet, swaying, with the look of a general about to cross a river, and then a hand comes in from
  the side and sits her down. Her mother's message explains that they have been doing this for a fortnight.
  They carry her everywhere, and have put away the low furniture. The family does not want to see you made a
  liar.
options:
  - id: release
    label: Ask the grandfather how a promise is renegotiated.
    check: { field: etiquette, speciality: cultural, approach: bargaining, hard: true }
    success:
      text: >
        It can be done, with a goat. "Walk" is amended to "walk to school". The next film shows her crossing
        the kitchen, roaring.
      goodwill: 1
      restore: true
    failure:
      text: >
        It cannot, and asking counts as breaking it. They let her walk that evening, with the shutters closed.
      goodwill: -2
    critical:
      text: >
        He rules that she has not walked until she has walked to you. The whole district takes this up, and
        sets about ending the war so that you can visit.
      goodwill: 1
      front: -1
  - id: film
    label: Show the film to the staff, and ask for the reserves.
    check: { field: persuasion, speciality: ideological, approach: conviction, hard: true }
    success:
      text: >
        A colonel asks to see it again. Nothing is said about babies in the order, but the order is signed.
      edges: [ally]
      because: A film of a baby has pried loose one of the reserves.
    failure:
      text: It is put on posters, with a countdown. The enemy can count too.
      edges: [reinforced]
      because: The enemy knows your deadline, and has planned for it.
  - id: broken
    label: Tell them to let her walk, and say that you were wrong.
    success:
      text: >
        You say it on the public channel, since that is where the promise went. Some volunteers go home. She
        takes five steps that afternoon, and you watch them until the battery fails.
      goodwill: -1
      restore: true
  - id: hurry
    label: Ask them for one more month, and skip the refit.
    success:
      text: >
        They say that they will try, though she has started doing it at night. You turn the mechs round with
        the holes still in them.
      front: -1
      edges: [ambushed, scattered]
      because: You skipped a refit, to beat a baby.
improvised:
  hard: true
  success:
    text: >
      The family decides that holding on to things does not count, nor do short distances. You have until she
      runs.
    goodwill: 1
  failure:
    text: She does it in the market, in front of everybody, while your answer is still in the post.
    goodwill: -1
