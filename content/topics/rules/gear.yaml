name: Gear
kind: rule
also: [personal gear, item, items, storage, packing]
text: >
  A mech's storage holds {items} items of personal gear, or one large item, chosen afresh for each mission.
  One item that suits a pilot check gives +1 Accuracy, and some open options of their own. You may invent an
  item, and agree what it is good for.
