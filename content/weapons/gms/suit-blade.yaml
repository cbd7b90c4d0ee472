name: Suit Blade
text: A powered cutter, meant for opening cockpits.
size: auxiliary
kind: melee
damage: 1d6
type: kinetic
