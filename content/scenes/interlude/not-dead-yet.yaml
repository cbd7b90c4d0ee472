title: Not dead yet
slot: interlude
when:
  asset: shin-names
text: >
  An escaped prisoner has come in through the wreckage, in what is left of your side's uniform, and is
  drinking your water. He stops with the bottle halfway. He is reading your shin. "That's me," he says.
  "Fourth down. Lasko. She's spelt it wrong." He goes on down the list with one finger, and you watch him find
  out about the others. At the bottom he goes back up and taps two more. "Those aren't dead either. They're in
  a cage, about a mile that way."
options:
  - id: cage
    label: Go and get the other two.
    check:
      {
        field: infiltration,
        speciality: stealth,
        approach: daring,
        hard: true,
        dangerous: true,
        items: [camo-cloth],
      }
    success:
      text: >
        You bring them out through the latrine. The three of them borrow a file and solemnly strike themselves
        off, and then ask for rifles.
      edges: [ally]
      because: Three men from the list on your shin are fighting beside you.
    failure:
      text: You get one. The other tells you to run, and you do, and his name stays where it is.
      alarm: 2
    critical:
      text: >
        You bring out both, and twenty more who were not on any list. The guards are blamed, and arrested, and
        put in the cage.
      edges: [ally, thinned]
      because: You emptied a prison cage, and its guards are now inside it.
  - id: debrief
    label: Ask what he saw on his way out.
    check: { field: perception, approach: patience, hard: true }
    success:
      text: >
        He crawled through their whole position with his nose an inch from it. You turn what he smelt into a
        map.
      edges: [marked]
      because: An escaped prisoner crawled past every gun ahead.
    failure:
      text: He has been light-headed for days, and some of the guns that he describes are his aunts.
      edges: [scattered]
      because: You deployed against guns that a starving man had dreamt.
  - id: roll
    label: Call the roll with him, the way a platoon does.
    needs: { background: soldier }
    success:
      text: >
        You read, and he answers for each: killed, missing, owes me money. It is how you were taught to get a
        man back. By the end he is standing straight, and shows you where infantry would dig.
      edges: [dug-in]
      restore: true
      because: Private Lasko chose your position.
  - id: plate
    label: Unbolt the plate, and send him home with it.
    success:
      text: >
        The sergeant should be the one to correct it. He sets off with it on his back, like a tortoise, and
        your leg feels the draught.
      lose: shin-names
      damage: 3
      goodwill: 2
improvised:
  hard: true
  success:
    text: >
      Lasko scratches out his own name, and blows away the dust. Word of it goes down the line faster than he
      does.
    goodwill: 1
  failure:
    text: He goes back for them by himself while you are still talking. You hear the dogs start.
    alarm: 1
