name: Flicker Field Projector
text: A Boost leaves a false image where it began, in place of the oldest if there is no room. The next attack on you has +2 Difficulty and breaks it.
licence: dusk-wing
rank: 2
hardPoints: 2
