name: Lotus Projector
text: Light up a blast 2 within 12 until the end of the next round. Enemies in it have no cover and cannot hide.
licence: swallowtail
rank: 1
hardPoints: 2
limited: 2
