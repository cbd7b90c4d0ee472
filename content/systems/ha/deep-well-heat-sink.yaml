name: Deep Well Heat Sink
text: If you start your turn at half heat capacity or more, heat that you gain in that turn is halved, rounding up.
licence: tokugawa
rank: 2
hardPoints: 3
