name: Lift Fans
text: It flies. Aloft, its attacks ignore cover, attacks on it have +1 Difficulty, and a hit that damages it knocks it Prone.
bonuses: { flight: 1 }
