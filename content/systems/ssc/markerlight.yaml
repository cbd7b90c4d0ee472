name: Markerlight
text: For 2 heat, an enemy within 15 passes a Systems check or is Vulnerable for a turn.
licence: swallowtail
rank: 1
hardPoints: 2
effects:
  - { on: use, target: enemy, range: 15, selfHeat: 2, save: systems, status: vulnerable }
