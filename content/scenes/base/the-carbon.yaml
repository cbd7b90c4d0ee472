title: The carbon
slot: base
mood: quiet
when:
  arc: { voice: old-hand, step: 3 }
text: >
  The clerk's carbon has come, and has lain in a damp drawer too long: the signature is a grey smear. Pinned
  to it is the address of a nursing home near the base. There you find General Aurelio Stroud, ninety years
  old, doing a jigsaw of a harbour. He was on the staff that day. He has good mornings and bad ones. {mate}
  has put on the old tunic, which no longer meets, and cannot seem to get beyond the door.
options:
  - id: report
    label: Report to him as though it were that morning.
    check: { field: etiquette, speciality: military, approach: guile, hard: true }
    success:
      text: >
        His back straightens. "Send the Ninth," he says. "I know it isn't clear. I need the guns to show
        themselves." The nurse witnesses it. {mate} finds him the piece that he was looking for.
      want: met
      restore: true
    failure:
      text: >
        He asks whether you have come about the boat. He dies on Sunday, with the harbour nearly done.
      want: lost
    critical:
      text: >
        He gives the order again, and then, in his own old voice, all sixty names. He has said them nightly.
        He signs a statement, and the staff who shielded him begin resigning.
      want: met
      front: -1
  - id: raise
    label: Raise the signature from the carbon.
    check: { field: physics, approach: patience, hard: true, items: [scope] }
    success:
      text: >
        Under a slanting light the pen's dent is still there: Stroud. {mate} lays it on the jigsaw, and he
        reads it, and says, "Yes."
      want: met
      restore: true
    failure:
      text: >
        The lamp is too strong. The sheet browns and curls, and there was no other. "Well, that's that," says
        {mate}.
      want: lost
  - id: favour
    label: Spend the squad's credit to get the file unsealed.
    success:
      text: >
        {contact} gets it, and makes enemies doing so. It was Stroud; the Ninth were bait. {mate} reads it
        twice and orders a stonemason. Your next requests go to the bottom of every tray.
      want: met
      edges: [reinforced]
      because: The staff, offended, neglected to mention the enemy's reserves.
  - id: home
    label: Tell {mate} that he is only an old man now.
    success:
      text: >
        {mate} watches through the glass a little longer, then unbuttons the tunic. You get drunk together,
        and it is a good night. The subject does not come up again.
      want: lost
      restore: true
improvised:
  hard: true
  success:
    text: >
      The general looks up and knows the badge. "It was I," he says. "I thought that one of you would come
      sooner."
    want: met
    restore: true
  failure:
    text: >
      The general becomes distressed, and the matron bars you both for good. She has a great many friends in
      the town.
    want: lost
    goodwill: -1
