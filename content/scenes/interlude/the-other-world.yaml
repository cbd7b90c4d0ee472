title: The other world
slot: interlude
mood: quiet
when:
  conflicts: [cordon]
  act: 3
text: >
  {commander} calls you directly, and sounds as if sleep is a thing that happens to other ranks. "On Halcyon
  Reach the doctors asked me for ten more days," {commander.they} {commander.says/say}. "They had graphs. I
  liked them. I gave them ten days and it got into the ports, and that was sixty million." A glass is put
  down. "Your Mission tells me what it hopes. You have been in there. Tell me one thing that you saw."
options:
  - id: children
    label: Say that you turned forty children away from freedom.
    needs: { flag: children-held }
    success:
      text: >
        "You held them?" A long silence. "I did not think there was anyone on your side who could." Tomorrow's
        burn is postponed.
      front: -1
  - id: tam
    label: Tell of a laundress who was allowed to stop.
    needs: { flag: laundress-freed }
    success:
      text: >
        "Desperate doctors do not let their only donor go home," {commander} says slowly. The reserves are
        told to wait for orders that do not come.
      edges: [time, thinned]
      because: The Command's reserves are waiting on a commander who has begun to doubt.
  - id: figures
    label: Go through the recoveries, bad cases and all.
    check: { field: biology, approach: reason, hard: true }
    success:
      text: >
        You begin with the ones who died. {commander} asks sharp questions for an hour, and keeps a whole
        staff waiting.
      edges: [time]
      because: The enemy's staff stood idle while their commander checked your figures.
    failure:
      text: >
        You round a number up. "That is what they did," says {commander}, quite gently, and brings the
        schedule forward.
      edges: [rushed]
      because: The Command has brought its schedule forward.
    critical:
      text: >
        You find the thing that Halcyon's doctors missed, and show that no ten days could have mended it. You
        hear {commander} get up and walk about.
      front: -1
      edges: [time]
      because: The enemy's commander has not given an order for an hour.
  - id: trace
    label: Keep the call going while you trace it.
    success:
      text: >
        You ask about Halcyon, and are told. By the end you have every relay in the sector, and wish you had
        not heard about the schools.
      edges: [marked]
      because: You mapped the Command's net while its commander talked.
improvised:
  hard: true
  success:
    text: >
      "Thank you," says {commander}. "It changes nothing." But the patrols are drawn in.
    alarm: -1
  failure:
    text: >
      "Yes," says {commander}. "They said that too." The line closes.
    alarm: 1
