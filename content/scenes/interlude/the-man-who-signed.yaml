title: The man who signed
slot: interlude
when:
  conflicts: [strike]
  act: 1
text: >
  The guard you have pulled from the wreckage is too old for the work and has not fired his weapon. One of the
  pickets knows him at once, over your camera. Ewart Lisle was the deputy who passed the roof of Shaft Twelve
  as sound. "I failed it three times," he says. "They kept sending the form back. The fourth time they sent it
  with my wife's air bill." The pickets want him brought to the hall.
options:
  - id: hide
    label: List him as dead, and hide him in the wagon shops.
    success:
      text: >
        The pickets are not fooled, and say so. Lisle asks for paper, and begins writing down dates.
      goodwill: -1
      alarm: -1
      remember:
        flag: lisle-sheltered
        text: You hid Ewart Lisle, who had signed for the roof of Shaft Twelve.
  - id: hall
    label: Send him to the hall.
    success:
      text: >
        He goes without being held. The pickets, who had begun to wonder whose side you were on, turn out in
        force.
      edges: [ally]
      because: The pickets have come out for you, since you gave them Lisle.
  - id: forms
    label: Use his login to find the three failed reports.
    check: { field: hacking, approach: patience, hard: true, items: [omnihook] }
    success:
      text: >
        They were deleted, but the Combine charged him for the paper, and it never deletes a charge. The
        pickets read the bill and let him be.
      goodwill: 1
      remember:
        flag: lisle-sheltered
        text: You proved that Ewart Lisle had failed the roof of Twelve three times.
    failure:
      text: >
        His login wakes something in the Counting House. It sends men to collect him, and anybody he has
        talked to.
      edges: [reinforced]
      because: The Combine wants its deputy back.
    critical:
      text: >
        You find all three, each initialled by a director, and today's guard roster in the same drawer.
      goodwill: 1
      edges: [marked]
      because: Lisle's login still opened the guard roster.
      remember:
        flag: lisle-sheltered
        text: You proved that Ewart Lisle had failed the roof of Twelve three times.
  - id: statement
    label: Take a statement that will stand up.
    needs: { background: detective }
    success:
      text: >
        You go over it backwards, then forwards, with the pickets listening. By the second pass they have
        stopped shouting and are asking who sent the form.
      goodwill: 2
      remember:
        flag: lisle-sheltered
        text: You took Ewart Lisle's statement, and the pickets let him live to repeat it.
improvised:
  hard: true
  success:
    text: Lisle is kept safe for now, and tells you how the guards are posted.
    edges: [marked]
    because: Lisle told you how the guards are posted.
  failure:
    text: He bolts while you are arguing, towards the only people who will have him.
    alarm: 1
