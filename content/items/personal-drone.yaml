name: Personal Drone
text: A flying scout with half a mile of range. Everybody can hear it coming.
fields: [perception]
