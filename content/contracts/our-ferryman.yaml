pitch: The guide who has been getting people out is caught.
objective: rescue
subject: the ferryman
brief: >
  For a year one man has been walking families through the lines, and last night {enemy} picked him up with
  his whole party. They think that he is just another refugee. At the end of the road from {place} is an
  officer who knows his face. "He has two hundred safe houses in his head," {contact} says. "Open every door
  on that wagon. He won't come out until the others have. I've worked with him."
won: >
  He is behind the last door, having swapped places twice. He is a small man with a cold. He looks over your
  route home, tuts, and shows you a better one.
lost: >
  He holds out for three days, which is long enough to empty most of the houses. You pass one later. The door
  is off, and the table is still laid for more people than lived there.
