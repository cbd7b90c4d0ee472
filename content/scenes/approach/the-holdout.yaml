title: Not for sale
slot: approach
text: >
  In the exact middle of your line of attack is a sealed hut with a lamp in its window. Everything round it
  has been flattened by one army or the other. Hester Maguire came here in the first ship and built it out of
  the crate. She has declined to be evacuated six times. "You'll go round," she says over the radio. "The
  others go round." Going round takes you across the front of every gun they have.
options:
  - id: carry
    label: Pick up the hut, gently, and move it.
    check: { mech: engineering, difficulty: 1 }
    success:
      text: >
        You set it down behind a wall without spilling her tea. She says that the view is worse, and that you
        may go through.
      edges: [forward]
      because: You moved a house, and took the direct route.
    failure:
      text: >
        A seal goes. You patch it with your own spares while she stands in her husband's suit, naming each
        thing that has broken.
      repairs: -1
      goodwill: -1
    critical:
      text: >
        Under the hut is the first settlers' service tunnel, which she had been keeping to herself.
      edges: [forward, surprise]
      because: You came up through the first settlers' tunnel.
  - id: crate
    label: Ask which ship, and tell her yours.
    needs: { background: colonist }
    success:
      text: >
        You compare first winters. Hers was worse, and you let it be. She says that settlers may use the yard,
        and tells you what she has seen from her window.
      edges: [forward, marked]
      because: Hester Maguire let you cross her yard.
  - id: proof
    label: Make the hut fit to sit out a battle.
    check: { field: survival, speciality: habitats, approach: caution, hard: true, items: [sleeping-bag] }
    success:
      text: >
        You bank up the walls and make her a fireproof nest under the bed. She inspects the work, and supposes
        that you might use the spoil heap.
      edges: [dug-in]
      goodwill: 1
      because: You are behind the bank that you built for Hester Maguire.
    failure:
      text: She has opinions on every shovelful. It is not finished when you have to go.
      edges: [rushed]
      because: You lost time fortifying a hut.
  - id: round
    label: Go round.
    success:
      text: She dips the lamp as you pass. The enemy, who also go round, have the range exactly.
      goodwill: 2
      edges: [ambushed]
      because: You went round Hester Maguire's hut, in full view.
improvised:
  hard: true
  success:
    text: >
      "Just this once," she says, "and mind the step."
    edges: [forward]
    because: Hester Maguire let you through.
  failure:
    text: She gets on the open channel and complains to both armies.
    alarm: 1
