title: Notes from the ward
slot: approach
mood: quiet
when:
  flags: [father-told]
text: >
  Since he learned that {mate} is not in freight, {mate}'s father has taken up the war. He has a map on the
  ceiling over his hospital bed, and the whole ward follows it. Today's letter has caught up with you at the
  start line. It is fourteen pages long, and contains a plan of attack on {place}, worked out from newspapers
  with the help of a retired plumber in the next bed. "We don't have to," says {mate}. "Only he'll ask how it
  went."
options:
  - id: plumber
    label: Take the plumber's appendix seriously.
    check: { field: engineering, approach: reason, hard: true }
    success:
      text: >
        He says that any place of that size must have a waste outfall, and that it will be just there. It is
        just there.
      edges: [forward]
      because: A plumber four gates away told you where the outfall would be.
    failure:
      text: It is just there, and it is in use. You come out in several places.
      edges: [scattered]
      because: You came in by the waste outfall, as advised.
    critical:
      text: >
        There is a stopcock too, on page twelve. You turn it, and the enemy's main gun loses its cooling.
        {mate} sends the ward a photograph.
      edges: [forward, sabotaged]
      because: A hospital ward planned this attack, stopcock and all.
  - id: hand
    label: Look at the handwriting rather than the plan.
    check: { field: medicine, approach: empathy, hard: true }
    success:
      text: >
        It is firmer on page fourteen than it was on page one, and firmer than the last letter. You show
        {mate}. The old man is getting better in order to see how it ends.
      restore: true
    failure:
      text: >
        You remark that the last pages are in a nurse's writing. {mate} had not noticed, and now can think of
        nothing else.
      edges: [ambushed]
      because: One of you is thinking about a hospital.
  - id: follow
    label: Follow the plan to the letter.
    success:
      text: >
        It has a feint, a pincer and a pause for a hot meal. The enemy has never seen anything like it, and
        neither has your left wing.
      edges: [surprise, scattered]
      because: You are following a plan drawn on a hospital ceiling.
  - id: file
    label: Use your own plan, and help {mate} write the report.
    success:
      text: >
        You put in that the pincer was a great success. {mate} stops with the pen raised, crosses it out, and
        writes what you really mean to do. It takes longer, the truth.
      restore: true
      edges: [rushed]
      because: A letter home took longer than expected.
improvised:
  hard: true
  success:
    text: >
      There is one sound idea in it, on page six, about keeping your heads down. {mate} ticks it.
    edges: [dug-in]
    because: You took a father's advice about keeping your heads down.
  failure:
    text: The ward is so proud of the plan that it has sent a copy to the newspaper.
    alarm: 1
