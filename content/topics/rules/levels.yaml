name: Levels
kind: rule
also: [level, level up, points, experience]
text: >
  Every mission, won or lost, raises the squad a level, up to {top-level}. Each level brings 1 HP and three
  points: one for a skill, one for a licence and one for a stat. A stat stops at {top-stat}. Aim rises every
  four levels and hard points every two, and a core module comes every {levels-per-core}.
