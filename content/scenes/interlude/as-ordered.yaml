title: As ordered
slot: interlude
when:
  flags: [stores-wiped]
text: >
  The supply drone is dead on time. The new stores computer sends exactly what is written, and what was
  written, over a bad line, was "four hundred flanges". The old one would have known that you meant four
  hundred rounds and some bandages. The storeman has tucked a note into the load. He has found a page behind
  the printer, from the last night, half a line long. He cannot make anything of it, and thinks that whoever
  did the wiping ought to have it.
options:
  - id: page
    label: Try to finish the half line.
    check: { field: physics, approach: patience, hard: true }
    success:
      text: >
        It is the start of a way to tell where an army will be from where it has been mended. You get one step
        further, and it is enough for today. You can feel the rest, going on without you.
      edges: [marked]
      because: You used half a dead computer's last thought.
    failure:
      text: You stare at it for the whole of the rest. It may only be a part number.
      edges: [ambushed]
      because: You spent your rest on half a line of print.
    critical:
      text: >
        You get three steps further, and have to lie down. You know where they are, and where the next lot
        will be. You do not try the fourth.
      edges: [marked, dug-in]
      because: A dead computer's last thought told you where to stand.
  - id: flanges
    label: Find a use for four hundred flanges.
    check: { field: mechanics, approach: bargaining, hard: true, items: [gloo-gun] }
    success:
      text: Overlapped, they make a sort of scale armor. You jingle, but you are whole.
      repairs: 2
    failure:
      text: They make a sort of scale armor, which comes off in a stream as you walk.
      alarm: 1
  - id: curve
    label: You have seen that line before, on a drive readout.
    needs: { background: star-drive-technician }
    success:
      text: >
        It is the curve that a drive draws just before it goes, and it fits anything that is run too hard. You
        hold it against the enemy's heat traces, and know which gun to lean on.
      edges: [sabotaged]
      because: You knew which enemy gun was about to fail, and helped it.
  - id: hand-back
    label: Send the page back, and say that you are sorry.
    success:
      text: >
        The storeman does not reply. But the drone returns within the hour, loaded by hand, with what you
        meant. You have had to wait for it.
      repairs: 1
      edges: [rushed]
      because: You waited for a second supply drone.
improvised:
  hard: true
  success:
    text: >
      You get a little of what you need out of it. The computer sends a form, asking you to rate its
      promptness.
    repairs: 1
  failure:
    text: You query the order, and it promptly sends four hundred more, on top of you.
    damage: 3
