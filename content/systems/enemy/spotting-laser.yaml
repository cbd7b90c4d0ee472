name: Spotting Laser
text: Paints an enemy within sensors until the end of the scout's next turn. While the scout can see it, the scout's side ignores its cover.
