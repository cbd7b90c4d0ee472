name: Bristlecrown Flechette Launcher
text: It never hits allies, and deals +2 damage to infantry, hard suits and whoever is in a grapple with you.
licence: blackbeard
rank: 2
size: auxiliary
kind: close-quarters
area: { shape: burst, size: 1 }
damage: 1
type: kinetic
