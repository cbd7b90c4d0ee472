name: Interdiction Field
text: "Short action, 2 heat: fold a blast 2 within sensors until the next round ends. An enemy that steps into it, out of it or within it is Immobilized for the rest of that turn."
licence: minotaur
rank: 3
hardPoints: 3
