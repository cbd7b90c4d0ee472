manner: "{mate} has seen it all before, and it was wetter."
want: "{mate} alone came back from the Ninth Lancers, and wants to know who gave the order that killed them."
epilogue:
  met: "{mate} has the truth cut under the names of the Ninth, and sleeps until noon for a year."
  lost: "{mate} stops asking about the Ninth, and takes up fishing in a lake known to be empty."
  open: "{mate} follows a retired signals clerk to another star, with one question."
