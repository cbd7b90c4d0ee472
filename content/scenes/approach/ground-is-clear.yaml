title: Ground is clear
slot: approach
mood: twist
when:
  arc: { voice: old-hand, step: 2 }
text: >
  The signal from the relay post reads ADVANCE AT ONCE, GROUND IS CLEAR. {mate} stops so hard that the mech
  behind walks into {mate.them}. Those were the words that killed the Ninth, and the operator's number is the
  same. The post is ten minutes back. In it you find a stooped man named Ferris Quaye, a month from his
  pension, who sees the badge on {mate}'s sleeve and takes off his headphones. "I only send them," he says.
options:
  - id: gently
    label: Ask him who handed him that one.
    check: { field: persuasion, speciality: professional, approach: patience, hard: true }
    success:
      text: >
        He swore an oath, and will not say. But he kept the carbon, and will post it when his pension is safe.
        He adds that today's ground has not been looked at either.
      edges: [dug-in]
      because: A signals clerk warned you that nobody had checked the ground.
    failure:
      text: >
        He has been dreading this for twenty years, and it comes out as a faint. The relay is off the air
        until he recovers.
      edges: [scattered]
      because: The relay went silent just as you needed directions.
    critical:
      text: >
        He promises the carbon by the next post. Then he turns his dials and, for the first time in his
        career, finds out what is really ahead of the people he is sending.
      edges: [marked, dug-in]
      because: A clerk with an old debt scouted the ground for you.
  - id: look
    label: Go and see whether the ground is clear.
    check: { field: perception, approach: caution, hard: true, items: [personal-drone] }
    success:
      text: >
        It is full of guns. {mate} looks at them with something like peace. Quaye, shown the picture, says
        that there is a carbon, and that he will look it out.
      edges: [marked]
      because: You checked the ground that you were told was clear.
    failure:
      text: >
        You see nothing, and are seen. When you get back Quaye has gone off shift, leaving a note: I WILL
        WRITE.
      alarm: 1
  - id: go
    label: Tell {mate} that it must wait. Advance at once.
    success:
      text: >
        "That's what we said," says {mate}, and takes the lead, so as not to be late again. Quaye calls after
        you that he has kept a carbon.
      edges: [forward, ambushed]
      because: You advanced at once, and the ground was not clear.
improvised:
  hard: true
  success:
    text: >
      Quaye unbends far enough to take down {mate}'s address. He also mislays your time of arrival, in case
      anyone is listening.
    alarm: -1
  failure:
    text: >
      Quaye presses the alarm under his desk. It is some time before the provosts let you go to your battle.
    edges: [rushed]
    because: You were detained for frightening a signals clerk.
