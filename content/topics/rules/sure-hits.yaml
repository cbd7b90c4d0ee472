name: Sure Hits
kind: rule
also: [sure hit, rolled hit]
text: >
  In zones every weapon attack is a choice. A sure hit needs no roll, deals half, and lands on the part that
  the target picks. Or beat the target's roll, and deal it all to the part that you pick. With a blast, arc
  or area, a die picks instead of you.

  With the ground module, a sure hit from a flank, from behind or from high ground is a full one. From
  behind, from hiding, or on a helpless target, you pick its part. Cover stops a mech's shot altogether,
  and wears down one step each time.

  There is no sure hit on a drone, on anything at flanking or full speed, or between a machine and a person
  on foot.
