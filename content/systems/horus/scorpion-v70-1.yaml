name: "//SCORPION V70.1"
text: An enemy that makes a tech attack on you, or on an ally within 3, takes 2 heat. If the attack missed, that enemy is also Jammed.
licence: medusa
rank: 2
hardPoints: 2
