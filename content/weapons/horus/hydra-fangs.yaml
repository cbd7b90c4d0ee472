name: Hydra Fangs
text: A spit of guided needles.
size: auxiliary
kind: nexus
range: 5
damage: 1d3+1
type: kinetic
tags: { smart: true }
