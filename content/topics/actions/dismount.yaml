name: Dismount
kind: action
text: >
  The pilot climbs down into a free cell beside the mech, which stands idle and unharmed.
