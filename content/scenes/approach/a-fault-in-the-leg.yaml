title: A fault in the leg
slot: approach
when:
  feeling: fear
text: >
  You have reported a fault in the left leg, and the squad has halted while you look for it. There is no
  fault. You thought that you heard {about} on the radio, just a syllable, and your feet stopped. Now you are
  hanging in an inspection hatch with a torch in your teeth, looking at a perfectly good piston, and the sweat
  is running into your ears. One of the others calls up to ask if you need a hand.
options:
  - id: listen
    label: Play the syllable back until you know what it was.
    check: { field: electronics, approach: reason, hard: true }
    success:
      text: >
        It is a sentry, yawning. You play it ten more times for pleasure, and then think to take a bearing on
        him.
      edges: [marked]
      because: A yawn on the radio gave away their line.
    failure:
      text: >
        By the twentieth hearing it is saying your name. You climb back in and follow the others at a distance.
      edges: [scattered]
      because: One of you has been hanging back.
    critical:
      text: >
        It is a sentry, yawning, and his relief saying that they may as well both lie down. Your legs work
        perfectly.
      edges: [surprise]
      restore: true
      because: You overheard the sentries going to bed.
  - id: hum
    label: Put your head against the reactor and listen.
    needs: { background: star-drive-technician }
    success:
      text: >
        You used to sleep an arm's length from something that could unmake a moon. You let the hum get into
        your teeth until {about} is the right size again. It is also a quarter-tone flat, and you fix that.
      restore: true
      edges: [time]
      because: A reactor that has been tuned by ear is running sweetly.
  - id: own
    label: Take the torch out of your mouth and tell them.
    success:
      text: >
        There is a pause. Then each of them names one of their own, and one is a goose. It uses up the time
        that you had in hand.
      restore: true
      edges: [rushed]
      because: The squad stopped to compare its terrors.
  - id: break
    label: Give the leg a real fault, so as not to be a liar.
    success:
      text: >
        One tap with the spanner does it. You are put at the back, where you find a fine safe position for
        everybody, and cannot look at the crew chief for a month.
      damage: 4
      edges: [dug-in]
      because: A limping pilot found you excellent cover.
improvised:
  hard: true
  success:
    text: You close the hatch, report the fault cleared, and move one foot. The other follows it.
    restore: true
  failure:
    text: It is half an hour before your hands will close on the ladder.
    edges: [rushed]
    because: You halted for a fault that was never found.
