name: Zones
kind: rule
also: [zone, zone battles]
text: >
  With the zones module the map is cut into about a dozen zones, shown by shade and by their east and south
  edges. A turn is any two things: move, attack, reload, stand up, or the same thing twice.

  Rolls are one d20 plus one figure, or +2 for a pilot's field. With Accuracy you keep the higher of two, and with Difficulty the
  lower. Against another unit you must beat its roll; otherwise 10 succeeds. Between a machine and a
  hostile person on foot, whichever acts needs 15. Scenes use the same roll.

  Each of a vehicle's crew has a turn, one after another: two things at the wheel, or at one weapon or system.

  See Speeds, Corners, Sure Hits, Structure and Standstill. Conversion says what every other term means here.
