name: Reactive Weave
text: The first Brace of each battle costs no action on the next turn.
licence: metalmark
rank: 1
hardPoints: 1
