name: Hacker
text: Invasions that go deeper and break more.
ranks:
  - name: Snow_Crash
    text: >
      When your Invasion totals 20+, the system that it would disable is damaged. Core components are only
      ever disabled.
  - name: MINOTAUR Protocol
    text: >
      Protocol: until your next turn, your Invasions have +1 Accuracy and each gives you 1d6 heat.
  - name: Safe_Cracker
    text: >
      Your Invasions can disable a mech's reactor (Volatile), drive (Crippled), sensors (Jammed) or computer
      (Impaired).
