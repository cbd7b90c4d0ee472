name: Personal Drone
text: TODO
fields: [perception]
