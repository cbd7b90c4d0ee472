name: Presets
kind: rule
also: [modules, rule modules]
text: >
  Rule modules add to the core rules or replace parts of them. A game keeps the ones that it began with. Pick a
  preset and switch modules on the new-game screen, or as in --rules standard,+disabling,-intents. Each module
  has a page under its own name.
more:
  - "{presets}"
