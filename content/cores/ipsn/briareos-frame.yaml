name: Briareos Frame
text: While you are Critical you take 2 less damage from everything but heat, and your breach rolls are 1 lower.
maker: ipsn
