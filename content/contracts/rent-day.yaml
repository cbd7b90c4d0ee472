pitch: The same five machines rob the same street every week.
objective: rout
subject: the foragers
brief: >
  {Enemy} has a company that lives off {place}. It comes on the same day each week and takes a tenth of
  whatever is left, and its captain gives out receipts. {elder} has kept them all, and lays them on the table
  in order, so that you can watch the sums get smaller. "This week they asked how many children there were,"
  {contact} says. "Don't take anything and don't hold anything. Just see that they never want to come back."
won: >
  They leave so fast that the cart stays behind. Its load is handed back against the receipts, to the spoon.
  On the usual day everybody stays indoors anyway, and listens to nobody coming.
lost: >
  The captain adds the cost of his repairs to the bill. By the next week {place} is empty, and the doors have
  been left open to save him breaking them.
