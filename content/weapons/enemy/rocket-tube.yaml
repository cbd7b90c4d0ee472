name: Rocket Tube
text: It takes the whole team to serve it, and is lost once half of them are dead.
size: superheavy
kind: launcher
range: 10
damage: 2d6
type: explosive
tags: { ap: true, ordnance: true, limited: 2 }
