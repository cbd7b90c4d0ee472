name: Javelin Rockets
text: "Send two guided missiles at an enemy within 15. Each strikes at the round's end for 2d6+2 explosive: a sure hit with a Lock On, +1 Difficulty without."
licence: monarch
rank: 1
hardPoints: 2
limited: 2
