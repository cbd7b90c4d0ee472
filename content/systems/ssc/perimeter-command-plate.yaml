name: Perimeter Command Plate
text: >
  Lay a plate within 5; it arms at the round's end. When an enemy steps within 1, everybody that close takes
  3 kinetic and is thrown 3 cells from it.
licence: black-witch
rank: 2
hardPoints: 2
limited: 2
