manner: "{mate} counts everything, aloud, and knows what it cost."
want: "{mate} is saving to buy out a sister's indenture, and the price keeps going up."
epilogue:
  met: "{mate} meets a sister off the shuttle, burns the account book, and is overcharged for lunch without noticing."
  lost: "{mate} still sends the money every month, to an office that has stopped sending receipts."
  open: "{mate} signs on for another war. By the latest sums, it should take only two more."
