manner: "{mate} has a joke for everything, and tells them faster when afraid."
want: "{mate} was half of a double act, walked out on it mid-show, and wants to be forgiven by the other half."
epilogue:
  met: "{mate} is back on the halls, second on the bill, and has never missed an entrance."
  lost: "{mate} tours alone, and leaves a pause after each line where the answer used to go."
  open: "{mate} is still working on the apology. It needs a better ending."
