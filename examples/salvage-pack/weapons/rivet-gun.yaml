# yaml-language-server: $schema=../../../docs/schema/weapons.json
name: Rivet Gun
text: A shipyard tool. A hit pins the target where it stands unless it passes a Hull check.
licence: gms
size: main
kind: close-quarters
range: 5
threat: 2
damage: 1d6
type: kinetic
effects:
  - on: hit
    save: hull
    status: immobilized
