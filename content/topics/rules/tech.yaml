name: Tech
kind: rule
also: [tech attack, sensors, electronic warfare]
text: >
  Tech actions reach any enemy in sight within the unit's Sensors. A tech attack adds Tech to the roll,
  against E-Defense; it ignores cover and is never critical. A Jammed unit cannot take tech actions, and a
  Shut Down one is immune to them.
