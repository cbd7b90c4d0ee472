name: Stasis Bolt
text: "Protocol, 2 heat: the next ranged attack on you or an ally within 8 misses, if it comes before your next turn."
licence: napoleon
rank: 1
hardPoints: 2
