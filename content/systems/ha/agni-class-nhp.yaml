name: AGNI-Class NHP
text: "When heat would take you over capacity, it spends a use: you lose all heat instead, and enemies within 3 take Burn 4."
licence: genghis
rank: 3
hardPoints: 3
limited: 1
