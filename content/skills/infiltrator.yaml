name: Infiltrator
text: Staying unseen until the first shot.
ranks:
  - name: Defilade Navigator
    text: >
      You have +1 Accuracy on checks to Hide, and on the attack that brings you out of hiding.
  - name: Dummy Switch
    text: >
      In place of any Shut Down, you may drop to reserve power until you choose to leave it: Evasion 10,
      Crippled, no systems that make heat, and safe from Lock On, Invasion and distant Scans.
  - name: Steel Assassin
    text: >
      At size 1 or less you always pass a check to Hide that has no Difficulty. The attack that brings you
      out of hiding has a further +2 Accuracy, and a hit deals critical damage.
