name: Mount
kind: action
text: >
  A pilot on foot climbs into an empty mech beside them, whoever it belonged to.
