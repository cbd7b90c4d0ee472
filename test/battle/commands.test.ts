import { expect, test } from 'vitest';
import { copy } from '../../src/basics/copy.ts';
import { groupBy } from '../../src/basics/lists.ts';
import { findCommand, stepsOf } from '../../src/battle/commands.ts';
import { Fight } from '../../src/battle/fight.ts';
import { fieldOf } from '../../src/battle/figure.ts';
import { foldField } from '../../src/battle/fold.ts';
import { commandFor, legalOrders, offersOf } from '../../src/battle/orders.ts';
import { hasRoom } from '../../src/battle/roster.ts';
import { has, onBoard } from '../../src/battle/unit.ts';
import { Dice, openStream, seededDice } from '../../src/dice/dice.ts';
import { BLADE, bench } from '../support/bench.ts';

const MAP = `
  A . l . ^ . h b .
  . . . # . . " . .
  B . . + . ~ . c h
  . . h . : . d . .
  C . . l . . . e f`;

const use = (effect) => ({ effects: [{ on: 'use', target: 'cell', range: 3, ...effect }] });
const blast = { shape: 'blast', size: 1 };
const SPECS = {
  A: {
    set: { size: 2, hp: 6 },
    guns: [{ area: blast, tags: { knockback: 1, heat: 3 } }],
    fitted: [use({ deploy: 'gnat' })],
  },
  B: {
    guns: [[{ ...BLADE, tags: { thrown: 3 } }, { tags: { burn: 2 } }]],
    fitted: [{ bonuses: { flight: 1 } }],
  },
  C: {
    set: { hp: 2 },
    guns: [{ tags: { loading: true, overkill: true } }],
    fitted: [use({ smoke: true, area: blast })],
  },
  b: { statuses: ['hidden'], plan: { hp: 8 } },
  c: { statuses: ['hidden'], plan: { hp: 6, kind: 'squad', size: 0.5 } },
  d: { elite: true, plan: { hp: 3, kind: 'vehicle' }, statuses: ['volatile'] },
  e: { plan: { hp: 8, flies: true }, fitted: [use({ area: blast, damage: '1d6', push: 2, save: 'hull' })] },
  f: { plan: { hp: 5, kind: 'object' } },
};
const start = () =>
  bench(MAP, SPECS, { objective: { rounds: 5 }, classes: [{ id: 'gnat', kind: 'drone' }] }).fight;

const listed = (fight) => [
  ...stepsOf(fight).map(({ id }) => id),
  ...(fight.acting ? offersOf(fight, fight.acting) : []).flatMap((offer) =>
    legalOrders(offer).map((order) => commandFor(offer, order)),
  ),
];

/** A battle of random commands and answers, reloaded from JSON before each. */
function* randomBattle(seed) {
  let { battle, rules, pilots } = start();
  const whim = seededDice(seed, 'commands');
  battle.dice = openStream(seed, 'battle');
  while (!battle.outcome) {
    [battle, pilots] = JSON.parse(JSON.stringify([battle, pilots]));
    const events = [];
    const ask = ({ options }) => whim.pick(options).id;
    const fight = new Fight(
      battle,
      rules,
      { emit: (event) => events.push(event), ask, dice: (it) => new Dice(it) },
      pilots,
    );
    const commands = listed(fight);
    const kinds = groupBy(
      commands.filter((id) => id !== 'retreat'),
      (id) => id.split('@')[0],
    );
    yield { fight, events, commands, command: whim.pick(whim.pick([...kinds.values()])) };
  }
}

const SEEDS = Array.from({ length: 6 }, (_, index) => `seed ${index}`);

test.each(SEEDS)('every listed command is accepted, and its events tell the whole story (%s)', (seed) => {
  for (const { fight, events, commands, command } of randomBattle(seed)) {
    expect(commands.filter((one) => !findCommand(fight, one))).toEqual([]);
    const field = copy(fieldOf(fight));
    findCommand(fight, command)();
    for (const event of events) if (event.only !== 'enemy') foldField(field, event);
    expect(field, command).toEqual(fieldOf(fight));
    expect(
      fight.battle.units.filter((unit) => onBoard(unit) && !hasRoom(fight, unit, unit.at)),
      command,
    ).toEqual([]);
  }
});

test.each(SEEDS)("an enemy that stays hidden is in none of the squad's events or commands (%s)", (seed) => {
  for (const { fight, events, commands, command } of randomBattle(seed)) {
    const hidden = fight.battle.units.filter((unit) => unit.side === 'enemy' && has(unit, 'hidden'));
    const ours = commands.includes('retreat');
    findCommand(fight, command)();
    const seen = events.filter(({ only }) => only !== 'enemy');
    for (const { id } of hidden) {
      if (ours) expect(commands.filter((one) => one.split(/[@/]/)[1] === id)).toEqual([]);
      const shown = seen.findIndex((event) => event.type === 'appeared' && event.unit === id);
      expect(JSON.stringify(shown < 0 ? seen : seen.slice(0, shown)), command).not.toContain(`"${id}"`);
    }
  }
});

test.each([
  ...[
    '',
    ' ',
    '@',
    '/',
    'constructor',
    '__proto__',
    'END',
    'end ',
    'end@A',
    'undo',
    'activate@B',
    'activate@d',
  ],
  ...[
    'move',
    'move@',
    'move@0,0',
    'move@-1,0',
    'move@99,99',
    'move@01,0',
    'move@1,0/x',
    'move@1,0@1,0',
    'move@d',
  ],
  ...[
    'attack.0',
    'attack.9@d',
    'attack.0@A',
    'attack.0@B',
    'attack.0@b',
    'attack.0@zz',
    'attack.0@d/',
    'attack.0@6,3',
  ],
  ...['invade@d', 'invade@d/gear-0', 'overcharge@A', 'overcharge/', 'stabilize/cool', 'restart', 'ram@d'],
])('the junk command "%s" is refused, and changes nothing', (command) => {
  const fight = start();
  const before = copy(fight.battle);
  expect(findCommand(fight, command)).toBeUndefined();
  expect(fight.battle).toEqual(before);
});
