title: The same six seconds
slot: interlude
mood: quiet
when:
  feeling: hate
text: >
  You are meant to be asleep. Instead you have the gun camera running on the inside of the canopy, the same
  six seconds, with {about} in the middle of them. You know by now which foot moves first. Your jaw aches. At
  some point you have taken the cap off a grease pencil and drawn a small ring on the glass, and each time the
  loop comes round, {about} steps into it.
options:
  - id: study
    label: Use it. Go through the rest of the frame.
    check: { field: perception, approach: patience, hard: true, items: [stimulants] }
    success:
      text: On the ninetieth pass you finally look at the background. Their whole line is there, laid out like cutlery.
      edges: [marked]
      because: A sleepless night with the gun camera has shown you their whole line.
    failure:
      text: You see nothing but the ring. When the call comes to move, you have been staring so long that your eyes will not focus.
      edges: [ambushed]
      because: The watch was spent staring at six seconds of film.
  - id: wipe
    label: Wipe the recording, and the glass.
    success:
      text: The pencil leaves a smear. You sleep like something dropped down a well, and are the last one ready.
      restore: true
      edges: [rushed]
      because: You let a tired pilot sleep.
  - id: call
    label: Say it all, on the open channel.
    success:
      text: It takes four minutes and you do not repeat yourself. Every direction finder on {planet} takes notes. You feel wonderful.
      restore: true
      alarm: 1
improvised:
  hard: true
  success:
    text: Somewhere in the doing of it your jaw unlocks. The loop is still running when you get back, and it is only a film.
    restore: true
  failure:
    text: It does not help. You come to yourself with a split knuckle, and the noise has carried.
    alarm: 1
