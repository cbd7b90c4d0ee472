title: An old classmate
slot: aftermath
mood: twist
when:
  arc: { voice: rookie, step: 2 }
text: >
  The recovery officer has seen a surname on the roster and come running. Lieutenant Sabine Oduya sat next to
  it for three days of examinations, and lent it a pencil. She has been looking forward to this for years. She
  goes along the squad, smiling, past {mate}, to the end, and comes back more slowly. "Where's Teo?" she says.
  {mate} is standing at attention, exactly as shown in the manual, with tears running into the collar ring.
options:
  - id: record
    label: Show her today's gun camera before she decides.
    check: { field: persuasion, speciality: professional, approach: conviction, hard: true }
    success:
      text: >
        She watches {mate} be terrified and stay put. "Teo would have run," she says. "He was lovely, but he
        would." She will say nothing unless she is asked, and sends your wrecks to the front of the queue.
      edges: [time]
      because: A recovery officer put your machines first.
    failure:
      text: >
        She sees the two mistakes and none of the rest. She will have to think, she says, and your mechs wait
        on her trailer while she does.
      edges: [rushed]
      because: Your mechs were held while an officer examined her conscience.
    critical:
      text: >
        She watches it twice, and offers to coach {mate} for the real examination. She begins by coming along
        on the next job.
      edges: [ally]
      because: Lieutenant Oduya has come to watch her pupil work.
  - id: surgery
    label: Explain that the implants can change a face.
    check: { field: criminal, speciality: deception, approach: guile, opposed: 1 }
    success:
      text: >
        She wants to believe it, and nearly does. She asks for her pencil back, and {mate} gives her one. She
        leaves you a load of barriers, without meeting anyone's eye.
      edges: [dug-in]
      because: A puzzled recovery officer left you her barriers.
    failure:
      text: >
        She asks {mate} what they had for lunch on the second day. She is still shouting when the stretcher
        parties stop to listen.
      goodwill: -1
  - id: tell
    label: Leave them alone, so that she can be told he is dead.
    success:
      text: >
        It had not occurred to {mate} that anyone else would mind. They sit on a track guard for two hours,
        and swap what they have of him. She makes no promises.
      restore: true
      edges: [rushed]
      because: The recovery officer had other things on her mind, and your refit ran late.
improvised:
  hard: true
  success:
    text: >
      Oduya looks at the roster again. "My mistake," she says. "It's a common name." She squeezes {mate}'s
      arm, hard.
    restore: true
  failure:
    text: >
      She goes off to make a call, and thinks better of it halfway through. The rumour gets out by itself.
    goodwill: -1
