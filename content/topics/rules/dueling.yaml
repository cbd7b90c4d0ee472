name: Dueling
kind: rule
also: [Creativity, Combo Break, margin]
text: >
  With the dueling module, a pilot with Agility 2 and rank II in a weapon skill (Crack Shot, Duelist,
  Executioner, Gunslinger, Lancer, Siege Specialist or Vanguard) can buy up to three levels of Dueling in the
  hangar, for a skill point each. See Dueling moves.

  Roll one d6 more than your level and keep the highest, +1 for each further 6, plus the move's score (at most
  +3). All 1s is a fumble. Creativity is your unchecked traits, less 1. The margin is how far you beat the
  target number or the opponent, and a tie fails.

  An opponent rolls its own Dueling with Agility: enemies have 0, 1 and 2 by tier, and the rival one more. At
  level 0 it keeps the lower of 2d6, and any 1 scores nothing. Elites add 1 against a Combo.

  Each move costs 1 heat, and you may make one a turn besides Duelist's Luck. An opposed move needs melee
  reach, or half the weapon's range.
