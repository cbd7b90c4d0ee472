pitch: Bring a new transformer through to a dark town.
objective: escort
subject: the transformer
brief: >
  It weighs ninety tons, it took a year to wind, and there is no other on {planet}. Until it gets past
  {place}, three towns have no pumps, lifts or incubators. The driver has hauled it this far without a scratch
  and sleeps underneath it. "He won't move a yard unless he can see one of you," {contact} says. "He isn't
  frightened. He says it's in the conditions of carriage."
won: >
  They throw the switch at dusk. Every lamp that was on when the power failed comes back at once, and in one
  kitchen a blender resumes. The driver walks round his empty trailer, at a loss.
lost: >
  It bleeds cooling oil for hours. The driver stays beside it until he is pulled away, and then insists on
  filling in the damage form. Under "extent" he writes the names of the three towns.
