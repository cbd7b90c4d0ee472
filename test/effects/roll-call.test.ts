import { expect, test } from 'vitest';
import { content } from '#content';
import { groupBy } from '../../src/basics/lists.ts';
import { CORE_ACTIONS } from '../../src/battle/parts.ts';
import { MAKERS } from '../../src/content/vocabulary.ts';
import { smoke } from '../../src/effects/common/smoke.ts';
import { MODULES } from '../../src/effects/modules/index.ts';
import { CATALOGUE, createRules, ruledContent, withinEffects } from '../../src/effects/rulebook.ts';
import { inKit, loadoutFault } from '../../src/mech/loadout.ts';
import { testPilot } from '../support/sheets.ts';

const rules = createRules(content);
const all = (shelf) => Object.values(content[shelf]);
const pieces = ruledContent(content);

/** The names of each group of things that are alike. */
const twins = (things, likeness, nameOf = ([key]) => key) =>
  [...groupBy(things, likeness).values()]
    .filter((group) => group.length > 1)
    .map((group) => group.map(nameOf));

test('there are 29 frames, 21 skills and at least 20 enemy classes for hire', () => {
  expect([all('frames').length, all('skills').length]).toEqual([29, 21]);
  expect(all('enemies').filter(({ cost }) => cost).length).toBeGreaterThanOrEqual(20);
});

test.each(all('frames'))('the $id has a portrait, and a kit that is legal at rank II', ({ id, portrait }) => {
  expect(portrait.filter((row) => row.trim()).length).toBeGreaterThanOrEqual(3);
  expect(loadoutFault(content, testPilot({ licences: { [id]: 2 }, ...inKit(content, id) }))).toBeUndefined();
});

test.each(all('frames'))('the power of the $id is used once a mission', ({ id }) => {
  const actions = rules.abilities.get(`power:${id}`).effects.flatMap((effect) => effect.actions ?? []);
  expect(actions.map(({ limit, times = 1 }) => [limit, times])).toEqual([['mission', 1]]);
});

test.each(all('frames').filter(({ maker }) => maker !== 'gms'))(
  'the $id licence has a system, and gear at each rank',
  ({ id }) => {
    const [weapons, systems] = ['weapons', 'systems'].map((shelf) =>
      all(shelf).filter(({ licence }) => licence === id),
    );
    expect(systems).not.toEqual([]);
    expect(new Set([...weapons, ...systems].map(({ rank }) => rank))).toEqual(new Set([1, 2, 3]));
  },
);

test.each(Object.keys(MAKERS))('%s makes at least three core modules', (id) => {
  expect(all('cores').filter(({ maker }) => maker === id).length).toBeGreaterThanOrEqual(3);
});

function doesSomething([key, piece]) {
  const [kind, id] = key.split(':');
  const { weapons, gear } =
    kind === 'class' ? content.enemies[id] : { weapons: piece.weapons, gear: piece.systems };
  const carried = [
    ...(weapons ?? []).map((one) => `weapon:${one}`),
    ...(gear ?? []).map((one) => `system:${one}`),
  ];
  return (
    rules.abilities.get(key).effects.length ||
    piece.bonuses ||
    pieces.filter(([other]) => carried.includes(other)).some(doesSomething)
  );
}

test('everything but a weapon has a rule or a bonus, and all code belongs to some content', () => {
  const hollow = pieces.filter((piece) => !piece[0].startsWith('weapon:') && !doesSomething(piece));
  expect(hollow.map(([key]) => key)).toEqual([]);
  expect(Object.keys(CATALOGUE).filter((key) => !rules.abilities.has(key))).toEqual([]);
});

test('no two entries have the same text, and no two frames the same portrait', () => {
  expect(twins(pieces, ([, { text }]) => text)).toEqual([]);
  expect(twins(Object.entries(content.frames), ([, { portrait }]) => portrait.join())).toEqual([]);
});

test('no entry is another under a new name or price', () => {
  const code = Object.values(CATALOGUE);
  const rule = ([key, { id, name, text, licence, rank, hardPoints, maker, ...figures }]) => {
    const { effects, bonuses, ...rest } = key.startsWith('class:')
      ? { ...figures, ...content.enemies[id], id: 0, name: 0, text: 0, trick: 0, letter: 0 }
      : figures;
    const compared = /^(system|core):/.test(key) ? {} : rest;
    return JSON.stringify([effects, bonuses, compared, code.indexOf(CATALOGUE[key])]);
  };
  expect(twins(pieces, rule)).toEqual([]);
});

test('no two actions, marks or markers share an id', () => {
  const owners = [smoke, ...Object.values(MODULES), ...Object.values(rules.objectives), ...rules.modules];
  const effects = [
    ...withinEffects([...owners, ...[...rules.abilities.values()].flatMap((one) => one.effects)]),
  ];
  const actions = new Set([
    ...CORE_ACTIONS,
    ...effects.flatMap(({ actions = [], restActions = [] }) => [...actions, ...restActions]),
  ]);
  const idOf = ({ id }) => id;
  expect(twins([...actions], idOf, idOf)).toEqual([]);
  for (const kind of ['marks', 'markers']) {
    const ids = new Map(
      effects.flatMap((effect) => Object.entries(effect[kind] ?? {}).map(([id, one]) => [one, id])),
    );
    expect(twins([...ids.values()], String, String)).toEqual([]);
  }
});
