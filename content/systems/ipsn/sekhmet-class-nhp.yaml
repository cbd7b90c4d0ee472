name: SEKHMET-Class NHP
text: "Protocol, once a battle: until the end of your next turn your melee attacks deal +1d6 damage, and you are Jammed."
licence: blackbeard
rank: 3
hardPoints: 3
