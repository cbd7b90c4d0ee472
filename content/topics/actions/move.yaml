name: Move
kind: action
also: [movement, speed]
text: >
  Go up to your Speed in cells, before, between or after your actions. A diagonal step costs 1; rough ground,
  or a step up, costs 2.
