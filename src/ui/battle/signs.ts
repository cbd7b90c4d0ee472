/** What the screens themselves draw on the map. None may read as terrain, a marker or a unit, even in ASCII. */
export const SIGNS = {
  cursor: '[]',
  objective: '<>',
  reach: '• ',
  boost: '◦ ',
  path: '● ',
  range: '+ ',
  area: '@@',
  inRange: '! ',
  covered: '!!',
  smoke: '::',
  high: '¹ ',
  higher: '² ',
  across: '──',
  down: '│ ',
  falling: '╲ ',
  rising: '╱ ',
} as const;
