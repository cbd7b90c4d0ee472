name: Invasion
kind: action
also: [invade, hack]
text: >
  A tech attack. A hit adds {invasion-heat} heat, and either Impairs the target or disables one of its systems
  that you know of. Infantry and objects are immune.
