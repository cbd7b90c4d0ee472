import { expect, test } from 'vitest';
import { groupBy, unique } from '../../src/basics/lists.ts';
import { DEFAULT_RULES, parseRules } from '../../src/effects/modules/index.ts';
import { rulesFor } from '../../src/game/game.ts';
import { TILES } from '../../src/ui/battle/palette.ts';
import { SIGNS } from '../../src/ui/battle/signs.ts';
import { asciiFor } from '../../src/ui/terminal/ascii.ts';

/** These look alike on purpose: to the player each group is one thing. */
const MEANINGS = {
  'terrain _': 'terrain .',
  'terrain X': 'terrain #',
  'Aegis Field': 'ENCLAVE Shield',
  Smoke: 'smoke',
  Barrage: 'covered',
  'Incoming Shells': 'covered',
};

const { markers } = rulesFor({ modules: parseRules(DEFAULT_RULES) });
const everything = [
  ...Object.entries(TILES).map(([code, [glyph]]) => [`terrain ${code}`, glyph]),
  ...Object.entries(SIGNS),
  ...[...markers.values()].map(({ name, glyph }) => [name, glyph]),
  ['the objective unit', '**'],
  ['the rival', 'GA'],
  ['a zone edge', '__'],
];

test.each([
  ['as drawn', (glyph) => glyph],
  ['in ASCII', (glyph) => [...glyph].map(asciiFor).join('')],
])('no sign on the map has two meanings or reads as a chance, %s', (_, shown) => {
  const groups = [...groupBy(everything, ([, glyph]) => shown(glyph))];
  const meanings = groups.map(([, group]) => unique(group.map(([name]) => MEANINGS[name] ?? name)));
  expect(meanings.filter(({ length }) => length > 1)).toEqual([]);
  expect(groups.map(([glyph]) => glyph).filter((glyph) => /[?\d]/.test(glyph))).toEqual([]);
});
