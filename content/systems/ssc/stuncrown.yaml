name: StunCrown
text: Every enemy in a burst 2 passes an Agility check or is Stunned for a turn.
licence: dusk-wing
rank: 3
hardPoints: 2
limited: 1
