import { expect, it } from 'vitest';
import { has } from '../../src/battle/unit.ts';
import { rulesFor } from '../../src/game/game.ts';
import { checkPack, readPack } from '../../src/packs/read.ts';
import { findArticles } from '../../src/reference/index.ts';
import { Arena } from '../support/arena.ts';
import { reloaded } from '../support/games.ts';
import { EXAMPLE } from './folders.ts';
import { playMission } from './playing.ts';

const pack = checkPack(reloaded(readPack(EXAMPLE)));
const rules = rulesFor({ pack, modules: [] });

it("runs the example pack's weapon, frame and enemy with no code", () => {
  const A = { frame: 'stevedore', ...pack.frames.stevedore.kit };
  const arena = new Arena('A a', { A, a: { class: 'shipbreaker' } }, { rules });
  // To hit, its Difficulty die, damage, and a failed Hull check.
  arena.do('attack.0@a', 15, 1, 3, 1);
  expect(has(arena.unit('a'), 'immobilized')).toBe(true);
  expect(arena.unit('A').heat).toBe(2);
  expect(arena.reasons('attack.1@a')).toEqual({ 'Secured Load': 1 });
});

it('plays its scene and its gear in a whole mission', () => {
  // Its odds of being drawn are raised, so that the test does not hang on how many other scenes there are.
  const scene = { ...pack.scenes['prior-claim'], weight: 1e9 };
  const events = playMission({ ...pack, scenes: { [scene.id]: scene } }, 'salvage');
  expect(events.filter(({ type }) => type === 'scene').map(({ id }) => id)).toContain('prior-claim');
  expect(events.filter(({ type }) => type === 'attack').map(({ name }) => name)).toContain('Rivet Gun');
});

it('gives each of its pieces a page in the reference', () => {
  const kinds = ['Stevedore', 'Rivet Gun', 'Shipbreaker'].map((name) => findArticles(rules, name)[0].kind);
  expect(kinds).toEqual(['frame', 'weapon', 'enemy']);
});
