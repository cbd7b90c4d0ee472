name: Hangar
kind: rule
also: [kit, loadout, frame, frames]
text: >
  At base you may spend points and change any pilot's frame, weapons and systems, for nothing. Weapons go on
  mounts, and systems cost hard points. Every frame has a trait that is always at work, a power to use once a
  mission, and a kit: a legal loadout that you can take as it is.
