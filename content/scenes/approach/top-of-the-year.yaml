title: Top of the year
slot: approach
when:
  arc: { voice: rookie, step: 1 }
text: >
  The way in is swept by a gun on a timer, and {contact} is not worried: {mate}'s file shows the best marks in
  ballistics that the depot ever gave. Would {mate} just work out the gap? There is a long hiss, and then your
  private channel lights. "Sorry. That was my cousin Teo. He passed, and then he got a fever, and the letter
  came with only the surname on. I can do long division. Sorry. Everyone's waiting."
options:
  - id: sum
    label: Do the sum, and let {mate} read it out.
    check: { field: physics, approach: reason, hard: true }
    success:
      text: >
        Nineteen seconds, starting from the clank. {mate} reads it beautifully, is praised, and sounds as if
        the praise were a boot.
      edges: [forward]
      because: You walked through a gap of nineteen seconds.
    failure:
      text: >
        {mate} reads out your mistake, and takes the blame for it before you can speak. The gun catches your
        heel.
      damage: 3
      alarm: 1
    critical:
      text: >
        You find the gap, and a longer one in which the gun reloads and can be reached. {mate} asks to be
        shown the working afterwards.
      edges: [forward, sabotaged]
      because: You found the moment when their big gun reloads, and spiked it.
  - id: teach
    label: Make {mate} do it, one line at a time.
    check: { field: persuasion, speciality: professional, approach: patience, hard: true }
    success:
      text: >
        It takes a quarter of an hour and most of a sleeve. The answer is right. {mate} checks it by going
        first.
      restore: true
      alarm: -1
    failure:
      text: >
        {mate} gets three different answers and apologises to each. In the end you all go the long way round.
      edges: [rushed]
      because: The sum would not come out, so you went round.
  - id: count
    label: Teach {mate} to time it by ear, like a docking beacon.
    needs: { background: starship-pilot }
    success:
      text: >
        Nobody on a bridge does the sums either. You hum a waltz against the sweep until the gap falls on the
        same bar each time. {mate} turns out to have perfect rhythm.
      edges: [forward]
      restore: true
      because: You waltzed through the gun's blind spot.
  - id: blame
    label: Tell {contact} that your own instruments are at fault.
    success:
      text: >
        You are given a short talk on maintenance and a route through a drain. {mate} starts to thank you and
        is told to stop.
      edges: [scattered]
      alarm: -1
      because: You came in by the drains, one at a time.
improvised:
  hard: true
  success:
    text: >
      You get through, and the log gives {mate} the credit. "I'll earn it," {mate} says. "I've got a list."
    alarm: -1
  failure:
    text: >
      {mate} panics, guesses, and volunteers to test the guess. You take the hit while dragging {mate.them}
      back.
    damage: 4
