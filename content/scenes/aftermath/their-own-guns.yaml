title: Their own guns
slot: aftermath
mood: twist
when:
  facts: [rival-at-mercy]
text: >
  The {rivalmech} is on its knees with both arms gone, and you are deciding what to say when a shell lands
  beyond it. The next falls short. They are the enemy's shells. "That's a bracket," says {rival}. "I know a
  great deal, you see, and {commander} is a tidy person. My hatch is welded. You have about fifty seconds to
  be somewhere else." You can hear {rival.them} taking off {rival.their} gloves.
options:
  - id: shield
    label: Stand over the wreck and take the salvo.
    check: { mech: hull, difficulty: 2 }
    success:
      text: >
        It is like being a nail. When you can hear again, {rival} is giving your artillery the position of
        that battery, in a voice shaking with rage, and asking where to sign.
      rival: turn
    failure:
      text: >
        The third shell knocks you flat, and the fourth opens the hatch. {rival} looks down at you, and at the
        smoke, and runs. "That's one I owe."
      rival: spare
      edges: [ambushed]
      because: Your frame still rings from the shells that you took for the ace.
    critical:
      text: >
        You take all twelve and stay standing. Both armies were watching. {rival} climbs out, and up on to
        your shoulder, and rides home there.
      rival: turn
      goodwill: 2
  - id: cancel
    label: Call off the battery in {commander}'s name.
    check: { field: infiltration, speciality: deception, approach: haste, opposed: 1 }
    success:
      text: >
        The guns stop. "I shall have to go back and have a word," says {rival}, cutting at the weld. "I won't
        forget who made it possible."
      rival: spare
      edges: [thinned]
      because: The ace went home and had a word, and their gunners are a crew short.
    failure:
      text: >
        They ask for the day's password. {rival} begins to give it to you, and gets as far as the second
        syllable.
      rival: kill
      goodwill: -1
  - id: drag
    label: Drag it clear, and leave it for its friends to find.
    success:
      text: >
        You tip it behind a slab as the place where it knelt goes up. Your own salvage is under that salvo
        too. "Go away," says {rival}, unsteadily.
      rival: spare
      edges: [rushed]
      because: You lost your salvage in saving the ace, and the refit was slow.
  - id: walk
    label: Be somewhere else.
    success:
      text: >
        "Sensible," says {rival}. You are four hundred metres off when it lands. Every pilot that the enemy
        has was listening, and knows whose guns those were.
      rival: kill
      front: -1
improvised:
  hard: true
  success:
    text: >
      The salvo falls on an empty wreck. {rival} lies beside you in a hole, and says that this is extremely
      awkward, and is gone by dark.
    rival: spare
  failure:
    text: >
      A near miss bowls you over and bursts the cockpit. There are footprints leading away from it.
    edges: [scattered]
    because: The shelling that freed the ace shook your navigation gear loose.
