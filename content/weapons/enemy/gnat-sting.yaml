name: Gnat Sting
text: A cutting laser with a very small battery.
size: auxiliary
kind: nexus
range: 4
damage: 1d3
type: energy
tags: { ap: true }
