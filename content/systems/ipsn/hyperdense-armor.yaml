name: HyperDense Armor
text: "Protocol: until your next turn starts you are Crippled, and damage between you and anyone more than 3 away is halved, both ways."
licence: tortuga
rank: 3
hardPoints: 3
