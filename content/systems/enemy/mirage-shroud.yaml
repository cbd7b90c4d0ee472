name: Mirage Shroud
text: It needs no cover to hide. It starts Hidden, and hides after any turn without an attack. In a turn begun Hidden, its first attack deals 1d6 more.
