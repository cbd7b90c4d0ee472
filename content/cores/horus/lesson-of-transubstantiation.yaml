name: Lesson of Transubstantiation
text: Once a battle, damage that would take you from 2 HP or more to 0 leaves you on 1. Overheating is not stopped.
maker: horus
