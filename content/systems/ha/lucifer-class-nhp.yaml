name: LUCIFER-Class NHP
text: "Protocol, 2 heat: your next weapon attack this turn deals extra damage equal to your heat."
licence: tokugawa
rank: 3
hardPoints: 3
limited: 2
