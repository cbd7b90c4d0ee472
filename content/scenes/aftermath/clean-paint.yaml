title: Not a scratch
slot: aftermath
weight: 5
when:
  facts: [lost, unscathed]
  biomes: [city, trenches, hangar, marsh, badlands]
text: >
  The infantry are coming back from {place} in ones and twos, and their way leads past your mechs. It is a
  pity about the paint. There is hardly a mark on it. A sergeant with her arm strapped across her chest
  stops and looks it over from foot to head, taking her time. Then she picks up a piece of scrap and begins,
  left-handed, to scratch the names of her platoon into your shin.
options:
  - id: let
    label: Let her finish.
    success:
      text: >
        There are twenty-three. Others stop and add their own. You never have it painted over, and neither
        the infantry nor the enemy's gunners ever mistake you for anyone else.
      goodwill: 1
      edges: [ambushed]
      because: The names on your armor make you easy to pick out.
      asset:
        id: shin-names
        name: The names on your armor
        fields: [persuasion, intimidation, etiquette]
  - id: explain
    label: Climb down and tell her why you could not get there.
    check: { field: persuasion, speciality: professional, approach: conviction, hard: true }
    success:
      text: >
        You draw it for her on the armor. She asks two sharp questions, and then shows you where you should
        have been. Next time, she says, she will come along and point.
      edges: [ally]
      because: A sergeant has come along to see that you are in the right place this time.
    failure:
      text: >
        Every word is true, and a crowd gathers to hear how well you put it. "Thank you," she says. "I'll
        pass that on to them."
      goodwill: -2
  - id: stragglers
    label: Go back in for their stragglers.
    check: { mech: agility, difficulty: 1 }
    success:
      text: >
        You make three trips under fire with wounded clinging all over you. By the end the paint is in a
        state that she can respect.
      goodwill: 2
    failure:
      text: >
        You draw the guns straight on to the road that the stragglers were using. You come back scorched at
        last, and empty-handed.
      goodwill: -1
  - id: swing
    label: Get down and let her take a swing at you.
    check: { field: martial-arts, approach: endurance, hard: true }
    success:
      text: >
        You ride three good punches so that they look and sound terrible, and catch her when the fourth
        turns into crying. Her platoon's survivors take you for a drink.
      bond:
        id: ninth-platoon
        name: What is left of Ninth Platoon
        fields: [weapons, survival, athletics]
    failure:
      text: >
        Your training gets there before you do. She is on her back with her bad arm under her, and two
        hundred infantry have seen a pilot do it.
      goodwill: -2
improvised:
  hard: true
  success:
    text: >
      She stops in the middle of a name and drops the scrap. "Be there next time," she says, and you help
      her on to the transport.
    goodwill: 1
  failure:
    text: >
      She hears you out, finishes the last name, and adds one more word underneath, in larger letters. It is
      your new nickname.
    goodwill: -1
