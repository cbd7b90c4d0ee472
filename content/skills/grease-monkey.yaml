name: Grease Monkey
text: Field repairs, spare rounds and friends in supply.
ranks:
  - name: Machine Bond
    text: >
      You always pass the check to Stabilize, and put three things right. Your mech stores three more items.
    bonuses: { storage: 3 }
  - name: Hidden Stash
    text: >
      A case of spares, on no hard point, gives all your Limited gear +1 use. If the case is disabled it
      blows up, and you take 3d6 explosive that nothing reduces.
    systems: [hidden-stash]
  - name: Favors From Above
    text: >
      Once a mission, in a rest: every mech in the squad heals twice its repair rate without spending a
      repair, and each Limited weapon regains 1 use.
