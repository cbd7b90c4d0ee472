name: Stasis Barrier
text: >
  Protocol, 2 heat: raise up to three cells of reinforced cover on clear ground within 3, in a row that
  faces you.
licence: napoleon
rank: 2
hardPoints: 2
limited: 2
