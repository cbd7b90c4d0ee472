name: Lesson of the Held Image
text: A tech attack of yours that hits also leaves its target Locked On.
maker: horus
effects:
  - { on: hit, if: { attack: tech }, status: locked-on }
