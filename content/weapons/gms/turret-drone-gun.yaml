name: Turret Gun
text: A short burst, the same every time.
size: auxiliary
kind: nexus
range: 8
damage: "3"
type: kinetic
