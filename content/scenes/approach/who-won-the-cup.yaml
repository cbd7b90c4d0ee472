title: Who won the cup
slot: approach
text: >
  The enemy's sentries have stopped trusting passwords. Your borrowed transponder gets you as far as the outer
  post, where a bored voice says that anybody can steal a code, and asks who came third in last season's Star
  Kitchen. "Everyone from home knows that," he says. "There were riots." You can hear him chewing. A gun the
  length of a tram is pointing at you, without much interest so far.
options:
  - id: answer
    label: Give the name, and an opinion.
    check: { field: pop-culture, approach: charm, hard: true, items: [omnihook] }
    success:
      text: It was the nun, and she was robbed. He agrees so warmly that he forgets to log you.
      alarm: -1
      edges: [forward]
      because: The sentry passed you through as a fellow viewer.
    failure:
      text: >
        You name the one who came second. "He came second," says the sentry, and the chewing stops.
      alarm: 2
    critical:
      text: >
        You know what really happened to the souffle. He calls the whole post in to hear it, while the rest of
        the squad walks by.
      edges: [forward, surprise]
      because: The enemy's sentries are all discussing a souffle.
  - id: guest
    label: Turn on the camera. You were a guest judge.
    needs: { background: celebrity }
    success:
      text: >
        He makes a noise like a kettle. It does not cross his mind to ask what you are doing in a mech. He
        leaves the gun to go and find something to be signed.
      edges: [sabotaged]
      because: The enemy's best gunner is looking for a pen.
  - id: face
    label: Put on the winner's face, and look offended.
    check: { field: criminal, speciality: disguise, approach: daring, hard: true, items: [reactive-makeup] }
    success:
      text: >
        On a bad screen it is uncanny. He assumes that you have come to entertain the troops, and raises the
        barrier.
      edges: [forward]
      because: You were waved through as the cabaret.
    failure:
      text: The winner, it turns out, died in the riots.
      alarm: 1
      edges: [ambushed]
      because: The sentry saw a dead chef in your cockpit, and woke everybody.
  - id: rank
    label: Say that some of us have been at the front.
    check: { field: intimidation, approach: force, opposed: 1 }
    success:
      text: He mumbles that he put in for a transfer, actually, and lets you by.
      alarm: -1
    failure:
      text: >
        "We get it at the front," he says. You leave at speed, by different routes.
      edges: [scattered]
      because: You left the sentry post in a hurry.
improvised:
  hard: true
  success:
    text: He decides that no spy would be so badly prepared, and waves you on.
    alarm: -1
  failure:
    text: >
      "Stay there a minute," he says, and you hear him put down the sandwich.
    alarm: 1
