# yaml-language-server: $schema=../../../docs/schema/frames.json
name: Stevedore
text: A dock loader with guns bolted on. It pins things down, then hits them with the crane.
maker: gms
size: 1
hp: 10
armor: 1
evasion: 7
eDefense: 7
heatCap: 6
repairCap: 5
sensors: 8
speed: 4
tech: -1
hardPoints: 5
mounts: [main, heavy]
trait:
  name: Secured Load
  text: Your melee attacks on an Immobilized target have +1 Accuracy and deal 2 more damage.
  effects:
    - on: aim
      if: { attack: melee, targetIs: immobilized }
      accuracy: 1
      damage: 2
power:
  name: Clear the Deck
  text: "Short action: everybody within 2 takes 1d6 kinetic and is pushed 3. A Hull check halves it and holds firm."
  effects:
    - on: use
      area: { shape: burst, size: 2 }
      save: hull
      damage: 1d6
      push: 3
kit:
  mounts: [[rivet-gun], [heavy-melee-weapon]]
  systems: [armor-plating]
suits: [executioner, brawler, grease-monkey]
portrait:
  - "   _______"
  - "  |/ [==] J"
  - " =[|####|]"
  - "   /_||_\\"
  - "  [__][__]"
