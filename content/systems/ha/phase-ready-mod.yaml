name: Phase-Ready Mod
text: Your ranged weapons with no area need no line of sight, and treat any cover, walls included, as light.
licence: napoleon
rank: 2
hardPoints: 3
