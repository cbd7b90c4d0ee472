manner: "{mate} quotes the manual, says sorry to doors, and volunteers too quickly."
want: "{mate} enlisted on a dead cousin's test scores, and wants to deserve the seat before anyone finds out."
epilogue:
  met: "{mate} teaches at the depot now, under the right name, and is kindest to the ones who fail."
  lost: "{mate} hands in the jacket, folded to regulation, and does not come to reunions."
  open: "{mate} is promoted, and still goes cold whenever the post arrives."
