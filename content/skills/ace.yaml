name: Ace
text: Flying, and fighting while you do it.
ranks:
  - name: Strafing Run
    text: >
      Flying adds no Difficulty to your attacks, and you pass every Agility check while in the air.
  - name: Hit the Afterburners!
    text: >
      Protocol: until your next turn you are heavily obscured (+2 Difficulty to shoot you) and cannot react,
      and in flight you add your base Speed to your Speed.
  - name: Supersonic
    text: >
      However you get into the air, you fly twice as far.
