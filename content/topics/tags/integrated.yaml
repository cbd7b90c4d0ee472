name: Integrated
kind: tag
text: >
  It comes with a frame or a skill and takes no mount. It never counts as wielded.
