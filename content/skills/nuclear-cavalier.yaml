name: Nuclear Cavalier
text: Run the reactor hot, and make it their problem.
ranks:
  - name: Running Hot
    text: >
      At half your heat capacity or more, your first hit in each of your turns deals +2 damage and adds
      2 heat to its target. The second weapon on a mount never gains this.
  - name: White Heat
    text: The hit that gains from Running Hot deals a further 1d6.
  - name: Open the Vents
    text: >
      Short action, twice a mission: lose up to 4 heat, and deal 1d3 energy for each point lost to
      everybody in a cone 3.
