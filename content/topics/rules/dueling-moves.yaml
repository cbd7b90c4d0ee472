name: Dueling moves
kind: rule
also: [Duelist's Luck, Area Effect, Armor Piercing Attack, Called Shot]
text: >
  Level I gives the action Combo, and Duelist's Luck: once a round, roll again your miss or a hit on you at
  close range, or your failed Agility or Systems check. Creativity stands in for your Aim, Agility or Systems,
  and the new roll stands.

  Level II gives the action Push the Envelope, and three opposed ways to attack. If one fails the attack is an
  ordinary one; on a fumble it misses.

  Area Effect (Agility, +1 for every 2 of the rate of fire that it needs): by 1, blast 1 at half damage; by 2,
  blast 1; by more, blast 2. The blast spares nobody.

  Armor Piercing (Creativity, by 2): the attack ignores armor. If it already did, resistance and Brace take
  off only half as much.

  Called Shot (Systems): on a hit pick 1d6 strain, Crippled for 1d3 turns, 1d6 more damage, or a random weapon
  or system disabled.

  Level III gives the actions Augment Agility and Redline the Engine.
