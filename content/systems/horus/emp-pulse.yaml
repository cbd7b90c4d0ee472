name: EMP Pulse
text: "Short action, 3 heat: everybody else in a burst 2 passes a Systems check or is Stunned."
licence: manticore
rank: 3
hardPoints: 2
limited: 1
effects:
  - { on: use, selfHeat: 3, area: { shape: burst, size: 2 }, save: systems, status: stunned }
