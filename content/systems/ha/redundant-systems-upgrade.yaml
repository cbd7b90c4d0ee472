name: Redundant Systems Upgrade
text: "Short: Stabilize, in half the usual time."
licence: sherman
rank: 2
hardPoints: 3
limited: 2
