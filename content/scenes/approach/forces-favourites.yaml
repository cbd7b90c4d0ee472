title: Forces' favourites
slot: approach
when:
  arc: { voice: joker, step: 1 }
text: >
  The enemy's pickets have a comedy programme on, and you are using the laughter to cover your steps. Then you
  recognise a voice. It is {mate}, younger, trading lines with a woman called Dilys Fontaine. "And what did
  the customs man say?" she asks. Nothing. A door bangs, far off. She asks again. "They always play this one,"
  says {mate}, very fast. "It's famous. She stands there for four minutes. Did you hear about the two
  admirals?" The laughter has stopped, and so has your cover.
options:
  - id: patch
    label: Splice another programme into their feed.
    check: { field: electronics, approach: haste, hard: true, items: [sound-system] }
    success:
      text: >
        They get a man falling off a ladder, and roar. You cross the open stretch between gags. {mate} says
        thank you, with no joke on the end.
      edges: [forward]
      because: You crossed the picket line under cover of a laugh.
    failure:
      text: You splice in the squad channel. The pickets hear most of the one about the admirals.
      alarm: 2
    critical:
      text: >
        You find the act on its best night. The pickets call their friends over to listen, and {mate} walks
        past them mouthing both parts.
      edges: [forward, surprise]
      because: The pickets were all gathered round one radio.
  - id: still
    label: Stand dead still for the whole four minutes.
    check: { mech: engineering, difficulty: 1 }
    success:
      text: >
        You all hear it out, fans off. At the end she says, "I expect something's come up," and gets her
        laugh. You move on that.
      alarm: -1
    failure:
      text: A fan cuts in during the third minute. In that silence it sounds like a round of applause.
      alarm: 1
  - id: ask
    label: Ask what the customs man said.
    success:
      text: >
        "I don't know. I looked at her and saw forty more years of it, and I was on a ship before the
        interval." It is the longest that {mate} has gone without a punchline. You wait for the next
        programme.
      restore: true
      edges: [rushed]
      because: You waited out a comedy programme, and heard a confession.
improvised:
  hard: true
  success:
    text: >
      The pickets lose interest and change the station. {mate} says that one day there will have to be a
      letter, and that it had better be funny.
    alarm: -1
  failure:
    text: "{mate} cannot bear it, and gives the answer, on their frequency, seven years late."
    alarm: 1
