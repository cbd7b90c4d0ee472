title: Bud break
slot: base
mood: quiet
when:
  arc: { voice: gardener, step: 3 }
text: >
  Five green points have opened on the pear, and a root has come out through the bottom of the tin. It must go
  into the ground this week. {mate} has tasted the soil in a dozen places and found just one that will do: a
  walled corner behind the base, out of the wind. There are pegs in it already. {Patron} means to put a fuel
  tank there. {mate} has borrowed a spade and is holding it in both hands.
options:
  - id: resite
    label: Show the engineers a better place for their tank.
    check: { field: engineering, approach: reason, hard: true }
    success:
      text: >
        The better place is real, to your relief. {mate} digs the hole square, firms the earth with a heel,
        and then does not know what to do with the tin.
      want: met
      restore: true
    failure:
      text: >
        They thank you, and pour the concrete on schedule. The pear goes into the second-best place. By the
        end of the month you can snap it like a match.
      want: lost
    critical:
      text: >
        The tank goes under a rock shelf, and survives a raid that flattens everything else in the yard but
        one walled corner.
      want: met
      front: -1
  - id: grave
    label: Have the corner declared a place of remembrance.
    check: { field: history, speciality: religion, approach: conviction, hard: true }
    success:
      text: >
        The law asks who is remembered there. {mate} recites the orchards of the valley, by owner, for twenty
        minutes. The pegs are pulled up.
      want: met
      goodwill: 1
    failure:
      text: The law requires a body. While you appeal, the five green points go brown, one a day.
      want: lost
      goodwill: -1
  - id: barter
    label: Trade the squad's place in the fuel queue for it.
    success:
      text: >
        The tank is built a mile off, and you will walk there for the rest of the war. {mate} waters the tree
        in with the last of the tea.
      want: met
      edges: [rushed]
      because: The walk to the far fuel tank has made you late.
  - id: roadside
    label: Say that the tank matters more. Plant it by the road.
    success:
      text: >
        {mate} agrees, being sensible. It lasts until a convoy pulls over to let another pass. {mate} brings
        the tin home and washes it.
      want: lost
      edges: [dug-in, time]
      because: With fuel close at hand, you arrived early enough to dig in.
improvised:
  hard: true
  success:
    text: >
      The pegs are moved four metres. It looks very small out there, and {mate} sleeps beside it for the first
      two nights.
    want: met
    goodwill: 1
  failure:
    text: >
      The week goes by in other people's offices. When permission comes, {mate} scratches the bark with a
      thumbnail, and there is no green under it.
    want: lost
