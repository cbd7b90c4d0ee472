manner: "{mate} feeds people, fusses over them, and notices the soil under every battlefield."
want: "{mate} carries the last cutting from a drowned home orchard, and wants safe ground to plant it in."
epilogue:
  met: "There is a pear tree on {planet} that grows nowhere else. {mate} posts you the first fruit, which arrives as jam."
  lost: "{mate} keeps the empty pot, and waters it sometimes without thinking."
  open: "{mate} ships out with the cutting strapped in the cockpit. It has a new leaf."
