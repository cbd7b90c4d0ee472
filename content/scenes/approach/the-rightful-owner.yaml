title: The rightful owner
slot: approach
when:
  flags: [register-saved]
text: >
  An old woman in a hired hard suit is waiting at the edge of {place} with a bailiff. According to the
  register that you saved at {there}, it is hers, all of it, and the court agreed on Tuesday. Mrs Quennell has
  never owned anything but a mangle. She has come to serve notice on the garrison, and would like you to walk
  behind her. She has also brought a notice for you, about damage. The bailiff has a bell, and looks as if he
  has not slept.
options:
  - id: serve
    label: Walk behind her, and lend the notice some weight.
    check: { field: intimidation, approach: conviction, opposed: 1 }
    success:
      text: >
        The officer reads it, looks up at you, and says that he will have to take advice. One of his pilots is
        a tenant of hers, and moves out at once.
      edges: [thinned]
      goodwill: 1
      because: One enemy pilot has obeyed a notice to quit.
    failure:
      text: >
        He uses it to light his pipe. You get her away under one hand, still ringing the bailiff's bell.
      alarm: 2
    critical:
      text: >
        He is a landowner himself, and horrified. He pulls his guns off her flower beds and into the open,
        where they have every right to be.
      edges: [thinned, marked]
      goodwill: 1
      because: The enemy has moved its guns off Mrs Quennell's property.
  - id: deeds
    label: Look through her deeds for rights of way.
    check: { field: history, approach: patience, hard: true }
    success:
      text: >
        She has the right to drive cattle through the middle of it by a private gate. She declares you cattle.
      edges: [forward]
      because: You came in by Mrs Quennell's cattle gate.
    failure:
      text: >
        You find that the boundary is in dispute, and she will not let you move until it has been paced.
      edges: [rushed]
      because: You had to pace out a boundary.
  - id: marks
    label: Read the first surveyors' own marks for her.
    needs: { background: survey-corps }
    success:
      text: >
        You have cut that little arrow on six worlds. It points to the corner post, and the double notch under
        it means a covered way, which they put on no map so as to have somewhere to drink.
      edges: [forward]
      goodwill: 1
      because: The first surveyors left a private way in, and you can read their marks.
  - id: sign
    label: Sign her notice, and promise to mind the walls.
    success:
      text: >
        She shows you which ones she is fond of. It leaves very few places to fight in, and you will have to
        go singly. Her neighbours are all watching.
      goodwill: 2
      edges: [scattered]
      because: You are minding Mrs Quennell's walls.
improvised:
  hard: true
  success:
    text: She agrees to call again after the battle, and leaves you the key to the side door.
    edges: [time]
    because: The owner gave you her key.
  failure:
    text: She goes ahead without you. You can follow her progress by the bell, and so can they.
    alarm: 1
