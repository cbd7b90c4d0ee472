name: Disabling
kind: rule
also: [Patch, Rebuild]
text: >
  With the disabling module, whenever damage other than heat or fire gets through to a mech or vehicle,
  find the part that it hit and roll a d6. On 1-2 a weapon or system there is knocked out, and Stabilize
  cannot restore it.

  Patch is a short action and an Engineering check: the piece works for the rest of the round and 1d3 more.
  Rebuild is a long action, once a round, and from the second round of work an Engineering check restores
  the piece for good. A pilot on foot can Rebuild for an adjacent friend. A rest restores everything.
