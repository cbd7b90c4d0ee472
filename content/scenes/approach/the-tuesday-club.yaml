title: The Tuesday club
slot: approach
text: >
  The resistance at {place} consists of three retired people who used to play cards. They meet you in a
  pressurised store room, with a cloth on the table. In eight months they have loosened one bolt a week on the
  enemy's largest gun, and they reckon that it wants another five. Now they have heard that you are coming,
  and Mr Abara has made a bomb. It is in a cake tin. They all want to be the one to carry it.
options:
  - id: inspect
    label: Look in the tin, and improve it.
    check: { field: demolition, approach: patience, hard: true, dangerous: true, items: [defilade] }
    success:
      text: >
        It would have gone off on the stairs. You rebuild it with a long timer, so that they can all go, and
        all come back.
      edges: [sabotaged]
      goodwill: 1
      because: The Tuesday club has called on the enemy's largest gun.
    failure:
      text: >
        Mr Abara says, "Not that one," a little late. They are unhurt, but their cover is gone with the door.
      alarm: 1
      goodwill: -1
    critical:
      text: It is a far better bomb than it looks, and there is enough for two tins.
      edges: [sabotaged, thinned]
      because: The Tuesday club made two calls this morning.
  - id: bolts
    label: Tell them which single bolt will finish it.
    check: { field: mechanics, approach: reason, hard: true }
    success:
      text: >
        From their drawing you pick out the trunnion pin. Mrs Lindqvist does it on her way to the shop.
      edges: [sabotaged]
      because: Eight months of loose bolts are about to tell.
    failure:
      text: >
        The one you pick holds up the gunners' seat. There is an inspection, and every bolt is tightened.
      alarm: 1
      goodwill: -1
    critical:
      text: >
        You show them how to take the pin out and paint on a new one. They make you an honorary member.
      edges: [sabotaged]
      because: Eight months of loose bolts are about to tell.
      bond: { id: tuesday-club, name: The Tuesday club, fields: [infiltration, mechanics] }
  - id: cell
    label: Tell them what a cell does on the day.
    needs: { background: rebel }
    success:
      text: >
        It stays at home, and is seen to. The bomb is for the young and stupid; what you need is eight months
        of noticing. They have it all, in a scoring book.
      edges: [marked]
      goodwill: 1
      because: The Tuesday club has been keeping score of the enemy.
  - id: let
    label: Let them cut the cards for it.
    success:
      text: >
        Mr Abara draws the king, from his sleeve. You hear it twenty minutes later. The other two have already
        put away his chair.
      edges: [sabotaged, thinned]
      goodwill: -2
      because: Mr Abara delivered his cake tin.
improvised:
  hard: true
  success:
    text: They agree to leave it to the professionals, and tell you about the back way.
    edges: [forward]
    because: The Tuesday club let you in by the back way.
  failure:
    text: They go ahead without you, and are arrested on the stairs.
    alarm: 1
    goodwill: -1
