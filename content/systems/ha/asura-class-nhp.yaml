name: ASURA-Class NHP
text: "Free, 4 heat, once a turn: take two more short actions, which may repeat others."
licence: sherman
rank: 3
hardPoints: 3
limited: 1
