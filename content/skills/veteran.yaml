name: Veteran
text: You have seen all this before, and walked away from it.
ranks:
  - name: Old Habits
    text: Once a battle, re-roll an attack of yours that misses.
  - name: Had Worse
    text: >
      The first time in each battle that you would be Impaired or Stunned, you are not. A broken computer
      or an ejection still Impairs you.
  - name: Not Today
    text: While Critical you have +1 Accuracy on attacks and checks, and your breach rolls are 1 lower.
