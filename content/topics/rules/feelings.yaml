name: Feelings
kind: rule
also: [feeling, love, hate, fear, approval]
text: >
  A pilot who fumbles on foot while acting on a person rolls a d4: love, hate, fear, or a craving for their
  approval. It stays on the sheet until another feeling for the same person replaces it.

  In scenes with that person it gives 1 Accuracy or 1 Difficulty, by approach. Love helps charm and
  empathy, and hinders force and guile. Hate helps force and conviction, and hinders charm and empathy.
  Fear helps caution and haste, and hinders daring and force. Craving approval helps daring and endurance,
  and hinders bargaining and reason.

  In battle, hate gives 1 Accuracy on attacks against that pilot, and any other feeling 1 Difficulty.
