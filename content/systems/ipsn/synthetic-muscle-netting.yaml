name: Synthetic Muscle Netting
text: "+1 Accuracy on Rams and Grapples. Holding a unit of your own size does not Immobilize you, so you can drag it."
licence: blackbeard
rank: 1
hardPoints: 2
