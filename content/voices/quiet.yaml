manner: "{mate} uses about thirty words a day, and means them."
want: "{mate} carries the tags of a pilot killed while surrendering, and wants to take them to the family and say who fired."
epilogue:
  met: "{mate} mends a stranger's roof every autumn. They do not talk much. There is always a place laid."
  lost: "{mate} wears two sets of tags, and answers to either name."
  open: "{mate} has the address by heart, and has twice got as far as the street."
