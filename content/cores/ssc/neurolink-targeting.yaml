name: Neurolink Targeting
text: Ranged weapons have +3 range, lines and cones aside, and an adjacent enemy gives them no Difficulty.
maker: ssc
