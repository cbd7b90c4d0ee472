name: Reinforced Cabling
text: "Free action, once a round: swing to an open cell in sight within 3 that is beside a wall or heavy cover. It provokes no Overwatch."
licence: blackbeard
rank: 3
hardPoints: 2
