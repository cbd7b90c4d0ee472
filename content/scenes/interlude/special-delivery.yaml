title: Special delivery
slot: interlude
when:
  bond: agnieszka
text: >
  The supply drone has been shot down, and you are wondering what to do about it when Little Agnieszka comes
  round the corner with a drum of coolant on each shoulder. She has walked from the base. She sets them down,
  asks whether you have been keeping your left up, and takes out an apple. It is only when she turns to look
  for a seat that you see the piece of drone sticking out of her back. "Is there something there?" she says.
  "It's been itching."
options:
  - id: pull
    label: Get it out, here and now.
    check: { field: medicine, approach: haste, hard: true, items: [medi-gel] }
    success:
      text: >
        It is as long as your hand and has missed everything. She keeps it for cutting apples, and stays to
        help with the repairs.
      repairs: 2
    failure:
      text: >
        It was holding something shut. You stop the bleeding, just, with most of the squad's supplies, and
        send her back on a sledge.
      repairs: -1
      edges: [rushed]
      because: You stopped to save a fuel handler's life.
    critical:
      text: >
        She does not even stop chewing. Afterwards she does your repairs, and on her way home she meets the
        crew who shot the drone down.
      repairs: 2
      edges: [thinned]
      because: Little Agnieszka met some of the enemy on her way home.
  - id: down
    label: Make her lie down. It will have to be by force.
    check: { field: martial-arts, approach: force, opposed: 2, dangerous: true }
    success:
      text: >
        You use the throw that she taught you. She lies there, beaming with pride, until the medics come. The
        coolant is all yours.
      repairs: 1
      restore: true
    failure:
      text: >
        She has been waiting for you to try that one. When you come round, she has fainted on top of you.
      edges: [rushed]
      because: It took two mechs to lift your fuel handler off you.
  - id: carry
    label: Pick her up and run her to the aid post.
    needs: { background: super-soldier }
    success:
      text: >
        She has not been carried since she was four, and goes quite silent. You do three miles in six minutes,
        level as a tray, and are back before the drums are empty. The crews never get over it.
      repairs: 1
      goodwill: 1
      restore: true
  - id: escort
    label: Take the whole squad back with her.
    success:
      text: >
        She complains all the way that it is a fuss. The surgeon says that another hour would have done it.
        You have lost that hour and one more.
      repairs: 1
      edges: [rushed]
      restore: true
      because: You walked a friend to the surgeon.
improvised:
  hard: true
  success:
    text: She allows herself to be seen to, on condition that the drums are signed for.
    repairs: 1
  failure:
    text: >
      She says that it is nothing, and walks home. You hear that she will live, and that you are not her
      cousin any more.
    lose: agnieszka
    repairs: 1
