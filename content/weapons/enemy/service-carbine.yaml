name: Service Carbine
text: A service rifle with the barrel cut down.
size: main
kind: rifle
range: 7
damage: 1d6+3
type: kinetic
tags: { rateOfFire: 2 }
