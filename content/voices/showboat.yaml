manner: "{mate} fights as if there were cameras, and has sometimes arranged for them."
want: "{mate} wants to be so famous that a mother who left cannot help hearing of it."
epilogue:
  met: "{mate} turns down the film, and is seen on rest days in a small kitchen, drying plates."
  lost: "{mate} is on posters in twenty systems, and reads all the fan mail personally, checking the handwriting."
  open: "{mate} goes looking for a louder war."
