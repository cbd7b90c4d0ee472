name: Zones
kind: rule
also: [zone, zone battles]
text: >
  With the zones module the map is cut into about a dozen zones, shown by shade and by their east and south
  edges. A turn is any two things: move, attack, reload, stand up, or the same thing twice.

  Rolls are one d20 plus one figure. With Accuracy you keep the higher of two, and with Difficulty the
  lower. Against another unit you must beat its roll; otherwise 10 succeeds. Between a machine and a
  hostile person on foot, whichever acts needs 15. Checks made by a pilot in a scene keep their usual dice.

  See Speeds, Sure Hits, Structure and Standstill. Conversion says what every other term means here.
