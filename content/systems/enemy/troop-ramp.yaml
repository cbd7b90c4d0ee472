name: Troop Ramp
text: Before moving, and with an enemy within 6, sets a Rifle Squad down beside the carrier.
limited: 1
