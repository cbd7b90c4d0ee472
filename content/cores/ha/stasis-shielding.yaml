name: Stasis Shielding
text: The first time in each battle that a weapon, system or core component of yours would be hurt, it is not.
maker: ha
