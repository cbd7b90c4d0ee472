name: Cable Winch System
text: "Short action: an enemy within 5 passes a Hull check, or falls Prone and is pulled 4 towards you."
licence: lancaster
rank: 1
hardPoints: 1
effects:
  - { on: use, target: enemy, range: 5, save: hull, status: prone, push: -4 }
