manner: "{mate} blesses the ammunition, and is gentle with everyone else."
want: "{mate} was put out of a bell-ringing order for taking up arms, and wants to be let back in."
epilogue:
  met: "{mate} rings the night office again, on the smallest bell, and is said to be always a little early."
  lost: "The order never writes again. {mate} hangs a shell case in a hangar door, and keeps the hours on that."
  open: "{mate} leaves with a letter to the abbess, in its ninth draft."
