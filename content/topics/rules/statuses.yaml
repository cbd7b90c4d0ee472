name: Statuses
kind: rule
also: [status, conditions]
text: >
  Unless it says otherwise, a status lasts to the end of its bearer's next turn. One that comes from a grapple
  or a broken component lasts as long as its cause. Stabilize can end any other that does harm.
