name: Strain
kind: rule
also: [Capacity, Light strain, Heavy strain]
text: >
  Strain is harm to the pilot rather than the machine, and only rule modules deal it. Each time it reaches
  the pilot's Capacity of 6, a trait is checked off and the count starts again with what is left over. With
  the third trait the pilot is out, and their mech is Disabled. A nameless crew is out at 6.

  Light strain is 2, Heavy strain is 6, and a hit of strain is 1d6. A rest clears 2, and the return to base
  clears it all.
