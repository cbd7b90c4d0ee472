name: Brawler
text: Getting hold of other machines, and throwing them about.
ranks:
  - name: Hold and Lock
    text: >
      Your Grapples have +1 Accuracy, and whoever you hold has +1 Difficulty to Escape.
  - name: Arm's Length
    text: >
      Let go of a unit as you Ram it: the Ram cannot miss, pushes twice as far, and Impairs it until your
      next turn starts.
  - name: Sledgehammer
    text: >
      Your Grapples and Rams can score critical hits, and a mech is Vulnerable for as long as you hold it.
