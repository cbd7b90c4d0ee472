name: Hidden Stash
text: Spares for your Limited gear. If it is disabled it blows up, and you take 3d6 explosive that nothing reduces.
bonuses: { limited: 1 }
