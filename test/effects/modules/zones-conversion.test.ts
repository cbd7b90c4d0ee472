import { expect, test } from 'vitest';
import { content as shipped } from '#content';
import { prospects } from '../../../src/battle/attack/forecast.ts';
import { handlersOf } from '../../../src/battle/listeners.ts';
import { commandFor, legalOrders, offersOf } from '../../../src/battle/orders.ts';
import { PRESETS } from '../../../src/effects/modules/index.ts';
import { zones } from '../../../src/effects/modules/zones/index.ts';
import { createRules, glossesOf } from '../../../src/effects/rulebook.ts';
import { gmOf } from '../../../src/game/game.ts';
import { hangarMoves } from '../../../src/game/stages/hangar.ts';
import { articlesOf, findArticles } from '../../../src/reference/index.ts';
import { arena } from '../../support/arena.ts';
import { newGame } from '../../support/games.ts';
import { content, testPilot } from '../../support/sheets.ts';

const rules = createRules(content, [zones]);
const all = (shelf) => Object.values(shipped[shelf]);
const forSale = (shelf) => all(shelf).filter(({ licence }) => licence);

/** All that the hangar offers: its key in the rules, its entry, and how to fit it. */
const PIECES = [
  ...all('skills').flatMap(({ id, ranks }) =>
    ranks.map((rank, index) => [`skill:${id}.${index + 1}`, rank, { skills: { [id]: index + 1 } }]),
  ),
  ...all('frames').flatMap((frame) =>
    ['trait', 'power'].map((kind) => [`${kind}:${frame.id}`, frame[kind], { frame: frame.id }]),
  ),
  ...all('cores').map((core) => [`core:${core.id}`, core, { cores: [core.id] }]),
  ...forSale('systems').map((system) => [`system:${system.id}`, system, { systems: [system.id] }]),
];

/** The hooks whose results the conversion rewrites. Whatever else an effect does, it does as written. */
const CONVERTED = ['gait', 'stride', 'profile', 'stats'];

const worksAsWritten = ([key, { weapons = [], systems = [], bonuses = {} }]) =>
  weapons.length + systems.length > 0 ||
  Object.entries(bonuses).some(([stat, amount]) => stat !== 'speed' && amount > 0) ||
  rules.abilities
    .get(key)
    .effects.some(
      (effect) =>
        effect.actions?.length ||
        effect.restActions?.length ||
        handlersOf(effect).some(({ hook }) => !CONVERTED.includes(hook)),
    );

/** A cliff, a hazard, a wall and water, with enemies near and far. */
const COURSE = `
  A . ^ . # . ~ ~ ~ ~ ~ ~ . . . . . . b . . . . .
  a . ^ . # . ~ ~ ~ ~ ~ ~ . . . . . . . . . . . .
  . . ^ . . . ~ ~ ~ ~ ~ ~ . . . . . . . . . . . .
  . . ^ . . . ~ ~ ~ ~ ~ ~ c . . . . . . . . . . .`;
const LEVELS = ['0 0 0 2', '0', '0', '0'].map((row) => row.padEnd(47, ' 0')).join('\n');
const ARMS = [['assault-rifle'], ['tactical-melee-weapon'], ['nexus-light'], ['heavy-melee-weapon']];
const HEAVY_ARMS = [['heavy-machine-gun'], ['thermal-rifle'], ['gandiva-missiles']];

/** What a pilot could do, with what odds, and what crossing the hazard takes. */
function prospectsOf(spec, without?) {
  const abilities = new Map(rules.abilities);
  if (without) abilities.set(without, { ...abilities.get(without), effects: [] });
  const A = { mounts: [...ARMS, ...HEAVY_ARMS], ...spec };
  const battle = arena(COURSE, { A }, { rules: { ...rules, abilities }, levels: LEVELS });
  const { fight } = battle;
  const odds = () =>
    offersOf(fight, fight.acting)
      .filter(({ action }) => action.id !== 'bombard')
      .flatMap((offer) =>
        legalOrders(offer).map((order) => {
          const outlook = order.niche
            ? []
            : prospects(fight, offer.action.attacks?.(offer.self, order) ?? []);
          const shots = outlook.map(({ mean, shots: [{ attack }] }) => [mean, attack.profile.tags]);
          return JSON.stringify([commandFor(offer, order), shots]);
        }),
      )
      .sort();
  const mine = odds();
  const { safe, provokes } = rules.parts.reach(fight, fight.acting, false).gait;
  return [...mine, safe, provokes, ...(battle.turn('a') && odds())];
}

const DOUBTFUL = PIECES.filter((piece) => !worksAsWritten(piece));

test.each(DOUBTFUL)('%s rests on converted terms alone, and still changes a battle', (key, _, spec) => {
  expect(prospectsOf(spec)).not.toEqual(prospectsOf(spec, key));
});

test('the audit can tell a piece that does nothing', () => {
  const wader = { own: { gait: (_, gait) => Object.assign(gait, { sureFooted: true }) } };
  const treads = rules.abilities.get('system:treads');
  rules.abilities.set('system:treads', { ...treads, effects: [wader] });
  try {
    expect(worksAsWritten(['system:treads', {}])).toBe(false);
    expect(prospectsOf({ systems: ['treads'] })).toEqual(
      prospectsOf({ systems: ['treads'] }, 'system:treads'),
    );
  } finally {
    rules.abilities.set('system:treads', treads);
  }
});

test('every weapon for sale hurts its target with a sure hit or a roll', () => {
  const harmless = forSale('weapons').filter(({ id }) => {
    const battle = arena(
      'A a . . . . b',
      { A: { mounts: [[id]] } },
      { rules, dice: id === 'mimic-gun' ? [3] : [] },
    );
    return !battle.commands('attack').some((command) => battle.preview(command).some(({ mean }) => mean > 0));
  });
  expect(harmless.map(({ id }) => id)).toEqual([]);
});

test('nothing that the game ships is greyed for doing nothing', () => {
  expect(glossesOf(rules).filter(({ idle }) => idle)).toEqual([]);
});

test('every note lands on a page of the reference, and one that overrules it comes first', () => {
  const bare = { ...rules, modules: [{ ...zones, glosses: undefined }] };
  const pages = new Set(articlesOf(bare).map(({ kind, name }) => `${kind} ${name}`));
  const strays = glossesOf(rules).filter(({ kind, name }) => !pages.has(`${kind} ${name}`));
  expect(new Set(strays.map(({ name }) => name))).toEqual(new Set(['Conversion']));
  for (const name of ['move', 'line of sight', 'checks', 'evasion', 'cone', 'water', 'crew'])
    expect(findArticles(rules, name)[0].paragraphs[0], name).toMatch(/^In zones, instead: (?!.*undefined)/);
});

test('whatever speaks of movement or of being Critical says what that is here', () => {
  const noted = new Set(glossesOf(rules).map(({ name }) => name));
  const moving = PIECES.filter(([, { text }]) => /Boost|Speed|movement|Crippled|Critical|climb/.test(text));
  expect(moving.length).toBeGreaterThan(20);
  expect(moving.filter(([, { name }]) => !noted.has(name)).map(([key]) => key)).toEqual([]);
});

test('the hangar shows the converted result of a skill, a frame and a core module', () => {
  const moves = hangarMoves(
    gmOf(newGame({ modules: PRESETS.zones })),
    testPilot({ frame: 'everest' }),
    testPilot(),
  );
  for (const id of ['skill.lancer', 'kit.nelson', 'core.briareos-frame'])
    expect(
      moves
        .find((move) => move.id === id)
        .describe()
        .details.join(),
      id,
    ).toContain('In zones: ');
});
