name: Nanocomposite Adaptation
text: "Protocol, 2 heat: until this turn ends, your ranged weapons are Smart and Seeking."
licence: balor
rank: 2
hardPoints: 2
