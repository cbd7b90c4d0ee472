title: Unsent
slot: interlude
mood: quiet
when:
  feeling: love
text: >
  The suit offers to record a message, to be sent if your heart stops. You have always declined. Now the
  little light has been on for six minutes, and you have said "{about}," and then something about the rations.
  It was only a moment, in the middle of a fight, and you have not been right since. You know the exact sound
  of that voice on a bad channel. The suit asks whether you would like to hear your message back.
options:
  - id: say
    label: Say it properly, once, to the light.
    check: { field: persuasion, speciality: charisma, approach: conviction, hard: true }
    success:
      text: >
        It takes three sentences. You seal it, and find that you would now very much prefer it not to be sent.
        You check every strap and plate.
      restore: true
      damage: -3
    failure:
      text: You get it perfect at the ninth attempt, having leaned on the transmit key at the eighth.
      alarm: 2
    critical:
      text: >
        It is so plainly true that you stop being afraid of anything else. The others notice the change in
        your walk, and fall in behind it.
      restore: true
      edges: [forward]
      because: One of you is in love, and has set a tremendous pace.
  - id: chemistry
    label: Establish that it is only the combat drugs.
    check: { field: medicine, approach: reason, hard: true, items: [stimulants] }
    success:
      text: >
        Your dose was indeed double what it should be. You correct it, and your hands steady, and the feeling
        is exactly the same.
      edges: [time]
      because: A corrected dose has cleared one pilot's head.
    failure:
      text: You flush your blood to be sure. Now you are in love and have a splitting headache.
      edges: [ambushed]
      because: Your lookout has a headache, self-inflicted.
  - id: send
    label: Send it now, as it is, rations and all.
    success:
      text: >
        It goes out for anyone to intercept. After a long time there are two clicks on the channel, which
        could mean anything. You live on them all day.
      restore: true
      alarm: 1
  - id: erase
    label: Erase it, and go and dig something.
    success:
      text: >
        You dig until the name is only a rhythm for the shovel. The others have never seen such a parapet, and
        have to drag you away from it.
      edges: [dug-in]
      noRest: true
      because: One of you has been digging, so as not to think.
improvised:
  hard: true
  success:
    text: It does not go away, but it moves over and leaves you room to work.
    restore: true
  failure:
    text: You are gazing at nothing, with a foolish expression, when you walk into the tripwire.
    alarm: 1
