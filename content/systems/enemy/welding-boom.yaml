name: Welding Boom
text: Another allied machine within 3 regains half its HP, up to as much as the medic has when whole, and stops Burning.
limited: 3
