name: Repulser Field
text: "Free, once a round, 2 heat: everybody within 2 of you passes a Hull check or is pushed 3."
licence: patton
rank: 2
hardPoints: 2
effects:
  - { on: use, cost: free, limit: round, selfHeat: 2, area: { shape: burst, size: 2 }, save: hull, push: 3 }
