name: ENCLAVE-Pattern Support Shield
text: "Short, 1 heat: a dome covers all within 2 of you to the end of the next round, replacing your last. Ranged attacks into it from outside take +2 Difficulty."
licence: saladin
rank: 1
hardPoints: 2
