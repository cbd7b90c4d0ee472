name: Throughbolt Rounds
text: When a ranged weapon with no area hits, each enemy in the 3 cells straight behind the target takes 2 AP kinetic damage.
licence: tortuga
rank: 3
hardPoints: 2
