name: Broken gear
kind: rule
also: [disabled, damaged, destroyed, core components, component]
text: >
  Each time a weapon or system is hurt it gets one step worse. Disabled gear comes back with Stabilize or a
  rest; damaged gear takes a repair in a rest; destroyed gear is gone until base.
more:
  - >
    Core components break the same way, and give a status for as long as they are hurt: {components}.
