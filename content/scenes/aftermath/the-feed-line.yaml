title: The feed line
slot: aftermath
when:
  arc: { voice: joker, step: 3 }
text: >
  The fighting has trapped a concert party in a shelter at {place}, along with two hundred people and a
  failing lamp. Dilys Fontaine has been keeping them calm for nine hours. She has used all her material, and
  her voice is nearly gone. As you get the door open she sees who is behind you. She turns back to the crowd.
  "So I got to the border," she croaks, "and what did the customs man say?" {mate} has taken one step
  backwards.
options:
  - id: line
    label: Give {mate} the first word, under your breath.
    check: { field: pop-culture, approach: empathy, hard: true }
    success:
      text: >
        It is a terrible joke. They do twenty minutes more while the shelter empties, and afterwards she hits
        {mate} with a shoe and holds on.
      want: met
      goodwill: 1
    failure:
      text: >
        You have it from a later version. {mate} starts, stumbles, and stops. Dilys gives the answer herself,
        and does not look that way again.
      want: lost
    critical:
      text: >
        {mate} says, "He said, sorry I kept you waiting." It is not the line. She has to sit down, and two
        hundred people who know the story get to their feet.
      want: met
      goodwill: 2
  - id: door
    label: Be in the doorway, and do not move.
    check: { field: athletics, approach: force, opposed: 1 }
    success:
      text: >
        {mate} bounces off you, turns round for want of anywhere else to go, and is on. The timing has not
        aged a day.
      want: met
      restore: true
    failure:
      text: "{mate} has left better theatres than this. Everybody hears the outer door bang."
      want: lost
      goodwill: -1
  - id: time
    label: Hold up the withdrawal until {mate} is ready.
    success:
      text: >
        It takes four minutes. She stands there for all of them, as she did before. Then a small voice answers
        from the back, and the act runs so long that your hauler leaves.
      want: met
      edges: [rushed, ambushed]
      because: You missed your transport for a double act, and have not caught up on sleep.
  - id: clear
    label: There is no time for this. Clear the shelter.
    success:
      text: >
        You have them all out in six minutes, and it is the right order. {mate} carries children, gratefully.
        By the time the last is out, her lorry has gone.
      want: lost
      goodwill: 1
      edges: [time]
      because: A prompt withdrawal has left you well ahead of the timetable.
improvised:
  hard: true
  success:
    text: '{mate} gives the answer. "You''re late," says Dilys, and goes straight on to the next line.'
    want: met
    restore: true
  failure:
    text: >
      The pause goes on until a child asks if that is the end. "Yes," Dilys says. "I think it is."
    want: lost
