name: Stabilize
kind: action
also: [stabilise, stabilize system]
text: >
  Make an Engineering check, then pick two different things on a success or one on a failure: cool by half
  your heat capacity; spend a repair to heal; restore a disabled weapon or system; end a harmful status.
