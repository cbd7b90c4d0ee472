name: Tracking Bug
text: "Free, once a turn: tag an enemy within 15. For the rest of the battle it cannot hide, and your attacks ignore its cover."
licence: deaths-head
rank: 1
hardPoints: 2
limited: 2
