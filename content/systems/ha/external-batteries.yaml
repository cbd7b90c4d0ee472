name: External Batteries
text: Energy weapons, except cones, lines and bursts, gain +3 range or +1 reach. If the batteries are hurt while working, you take 1d6 AP explosive.
licence: tokugawa
rank: 1
hardPoints: 2
