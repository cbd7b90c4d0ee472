name: ZF4 SOLIDCORE
text: Always holds 1 charge. Each further one adds 1d6 damage and 4 to its line, and is spent by firing.
size: main
kind: cannon
area: { shape: line, size: 4 }
damage: 1d6
type: energy
tags: { ordnance: true }
