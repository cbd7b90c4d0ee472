name: Expanded Compartment
text: Room for three more items of personal gear.
licence: gms
hardPoints: 1
bonuses: { storage: 3 }
