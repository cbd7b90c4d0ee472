name: Core Siphon
text: "Protocol: your first shot or blow this turn has +1 Accuracy, and all later ones this turn have +1 Difficulty."
licence: deaths-head
rank: 2
hardPoints: 2
