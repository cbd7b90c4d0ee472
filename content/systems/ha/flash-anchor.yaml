name: Flash Anchor
text: Enemies cannot push, pull or knock Prone you or an ally within 5.
licence: saladin
rank: 2
hardPoints: 2
