name: Roland Chamber
text: Once a round, a hit with a Loading weapon that you have fired and reloaded this battle deals +1d6 damage.
licence: raleigh
rank: 2
hardPoints: 3
