name: Eject
kind: action
text: >
  The pilot lands in a hard suit within {eject-range}, and keeps the rest of the turn. The mech stands idle,
  and is Impaired until base.
