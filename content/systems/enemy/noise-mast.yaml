name: Noise Mast
text: Enemies within 4 have +1 Difficulty on ranged and tech attacks.
