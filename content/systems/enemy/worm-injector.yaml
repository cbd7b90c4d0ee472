name: Worm Injector
text: A tech attack within sensors. On a hit, each of the target's Attack actions costs it 3 heat until the end of its next turn.
