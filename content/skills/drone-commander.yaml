name: Drone Commander
text: More from every nexus, and from every drone that you deploy.
ranks:
  - name: Hivemaster
    text: >
      Your nexuses have double range. As a free action, switch their damage and that of your drones to
      kinetic, energy or explosive.
  - name: Memories of Egregoria
    text: >
      When two or more of your nexuses or drones go for one target in a round, they are AP and deal +1
      damage.
  - name: Martyr Host
    text: >
      Free: mark a mech that your drones can hit. As the round ends they burst on it, blast 5: Agility check
      or 3d6 explosive. Each use puts one nexus beyond repair until base.
