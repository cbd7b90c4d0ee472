name: Crack Shot
text: Rifles, and the patience to use them properly.
ranks:
  - name: Accurate and Precise
    text: Your rifles take no Difficulty from light cover.
  - name: Stable, Steady
    text: >
      If you have not moved this turn, your rifles have +1 Accuracy and add 1d6 to a critical hit. After
      such a shot you cannot move that turn.
  - name: Watch This
    text: >
      Take +2 Difficulty to aim a rifle at one weapon or system that you know of. A hit disables it too, or
      damages it if it was already disabled.
