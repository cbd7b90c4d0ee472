name: Enemies
kind: rule
also: [tier, tiers, templates, classes]
text: >
  Enemies play by your rules. Each class has a job, and a trick that you can learn to answer; a template makes
  one weaker or stronger. Tier 2 arrives at level 5 and tier 3 at level 10, with more HP, better defences and
  harder hits.
more:
  - >
    A tier's harder hits go for its mines, barrages and charges too. A vehicle has a short action for each
    of its crew, and two at least.
