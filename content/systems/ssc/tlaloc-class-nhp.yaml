name: TLALOC-Class NHP
text: Once a round, an enemy that one of your weapons misses is left Locked On.
licence: monarch
rank: 3
hardPoints: 3
