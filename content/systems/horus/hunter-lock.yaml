name: Hunter Lock
text: "Tech protocol: name an enemy within sensors as your quarry. Once a turn, a hit on it by the first weapon on a mount deals +2. You cannot name another until it falls."
licence: pegasus
rank: 1
hardPoints: 2
