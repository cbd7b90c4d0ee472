name: Core modules
kind: rule
also: [core module, cores]
text: >
  Every {levels-per-core} levels a pilot picks one lasting upgrade, from GMS or from a maker whose licence
  they hold. It goes with them from frame to frame.
