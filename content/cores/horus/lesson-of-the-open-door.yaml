name: Lesson of the Open Door
text: Enemies have +1 Difficulty on every check that you force on them or oppose.
maker: horus
