import { expect, test } from 'vitest';
import { checkChance } from '../../../src/battle/checks.ts';
import { addStatus } from '../../../src/battle/status.ts';
import { BLADE, bench } from '../../support/bench.ts';

const box = (effect, more) => ({ fitted: [{ id: 'box', effects: [effect] }], ...more });
const owning = (effect, map = 'A . . b . .', more = {}, b = {}) => bench(map, { A: box(effect, more), b });
const USE = 'system-box.1';

test('aim adds Accuracy, damage and AP, and can ignore cover', () => {
  const effect = { on: 'aim', accuracy: 1, damage: '1d3', ap: true, ignoreCover: true };
  const fight = owning(effect, 'A . h b', {}, { plan: { armor: 3 } });
  expect(fight.do('attack.0@b', 9, 1, 4, 2).hurt('b')).toBe(6);
});

test('on a weapon, aim is about that weapon alone', () => {
  const fight = bench('A . b', { A: { guns: [{ id: 'keen', effects: [{ on: 'aim', accuracy: 1 }] }, {}] } });
  expect([fight.reasons('attack.0@b'), fight.reasons('attack.1@b')]).toEqual([{ keen: 1 }, {}]);
});

test('aimed-at changes attacks on the owner', () => {
  const fight = owning({ on: 'aimed-at', accuracy: -1 });
  expect([fight.reasons('attack.0@b'), fight.turn('b').reasons('attack.0@A')]).toEqual([{}, { box: -1 }]);
});

test.each([
  [{ attack: 'ranged' }, { attack: 'melee' }],
  [{ weapon: 'rifle' }, { weapon: 'cannon' }],
  [{ within: 3 }, { within: 2 }],
  [{ beyond: 2 }, { beyond: 3 }],
  [{ targetIs: 'crippled' }, { targetIs: 'volatile' }],
  [{ ownerIs: 'volatile' }, { ownerIs: 'crippled' }],
  [{ still: true }, { still: true, hot: true }],
])('the condition %j holds where %j does not', (met, unmet) => {
  const reasons = (condition) =>
    owning(
      { on: 'aim', accuracy: 1, if: condition },
      undefined,
      { statuses: ['volatile'] },
      { statuses: ['crippled'] },
    ).reasons('attack.0@b');
  expect([reasons(met), reasons(unmet)]).toEqual([{ box: 1 }, {}]);
});

test('hot holds from half capacity, and still until the owner moves', () => {
  const fight = owning({ on: 'aim', accuracy: 1, if: { hot: true, still: true } }, undefined, {
    set: { heat: 3 },
  });
  expect([fight.reasons('attack.0@b'), fight.do('move@1,0').reasons('attack.0@b')]).toEqual([{ box: 1 }, {}]);
});

test('hit befalls the target of a hit, and not of a miss', () => {
  const ready = () => owning({ on: 'hit', heat: '2', status: 'crippled', push: 2 });
  const fight = ready().do('attack.0@b', 10, 1);
  expect([fight.unit('b').heat, fight.statuses('b'), fight.where('b')]).toEqual([2, ['crippled'], '5,0']);
  expect(ready().do('attack.0@b', 9).statuses('b')).toEqual([]);
});

test('critical needs a critical hit', () => {
  const ready = () => owning({ on: 'critical', status: 'prone' }, undefined, { level: 1 });
  expect(ready().do('attack.0@b', 18, 1).statuses('b')).toEqual([]);
  expect(ready().do('attack.0@b', 19, 1, 1).statuses('b')).toEqual(['prone']);
});

test('struck befalls whoever hits the owner', () => {
  const fight = owning({ on: 'struck', damage: '3', if: { attack: 'melee' } }, 'A b', {}, { guns: [BLADE] });
  expect(fight.turn('b').do('attack.0@A', 10, 1).hurt('b')).toBe(3);
});

test('turn befalls the owner as its turn starts', () => {
  const more = { set: { hp: 10, heat: 3 }, statuses: ['crippled'] };
  const fight = owning({ on: 'turn', heal: '2', cool: '1', ends: ['crippled'] }, undefined, more).turn('b');
  expect(fight.unit('A')).toMatchObject({ hp: 12, heat: 2, statuses: [] });
});

test('turn takes no condition that could not be judged as a turn starts', () => {
  expect(() => owning({ on: 'turn', heal: '2', if: { still: true } })).toThrow(/still/);
  expect(owning({ on: 'turn', heal: '2', if: { hot: true } }, undefined, { set: { hp: 10 } }).hurt('A')).toBe(
    10,
  );
});

test('harm softens damage of its type only', () => {
  const hurtBy = (type) =>
    owning({ on: 'harm', type: 'energy', less: 2, halve: true }, undefined, {}, { guns: [{ type }] })
      .turn('b')
      .do('attack.0@A', 10, 6)
      .hurt('A');
  expect(['energy', 'kinetic'].map(hurtBy)).toEqual([2, 6]);
});

test('status gives immunity', () => {
  const fight = owning({ on: 'status', immune: ['prone'] });
  fight.act([], (it) => ['prone', 'jammed'].map((id) => addStatus(it, it.unit('A'), id)));
  expect(fight.statuses('A')).toEqual(['jammed']);
});

test('check helps one stat', () => {
  const { fight } = owning({ on: 'check', stat: 'hull', accuracy: 1 });
  expect(checkChance(fight, fight.unit('A'), 'hull', 'test')).toBeCloseTo(0.725);
  expect(checkChance(fight, fight.unit('A'), 'agility', 'test')).toBeCloseTo(0.55);
});

test('move eases difficult ground, height and hazards', () => {
  const A = box({ on: 'move', sureFooted: true, climbs: true, safe: true });
  expect(bench('A ~ ^ ~ . . b', { A }, { levels: '0 0 0 0 2 2 2' }).do('move@4,0').where('A')).toBe('4,0');
});

test('use is an action with a cost, a range, a limit and heat', () => {
  const effect = { on: 'use', target: 'enemy', range: 3, limit: 'battle', selfHeat: 2, burn: 2, push: -5 };
  const fight = owning(effect, 'A . . b c');
  expect(fight.commands(USE)).toEqual([`${USE}@b`]);
  fight.do(`${USE}@b`);
  expect([fight.hurt('b'), fight.where('b'), fight.unit('A').heat, fight.fight.battle.turn.actions]).toEqual([
    2,
    '1,0',
    2,
    1,
  ]);
  expect(fight.nextRound('A').commands(USE)).toEqual([]);
});

test('a free use with no limit comes once a turn', () => {
  const fight = owning({ on: 'use', cost: 'free', cool: '1' }).do(USE);
  expect([fight.can(USE), fight.nextRound('A').can(USE)]).toEqual([false, true]);
});

test('in an area damage is rolled once, and a save halves it and avoids the rest', () => {
  const area = { shape: 'blast', size: 1 };
  const effect = {
    on: 'use',
    target: 'cell',
    range: 5,
    area,
    save: 'agility',
    damage: '1d6',
    status: 'prone',
  };
  const fight = owning(effect, 'A . . b c').do(`${USE}@3,0`, 6, 10, 9);
  expect([fight.hurt('b'), fight.statuses('b'), fight.hurt('c'), fight.statuses('c')]).toEqual([
    3,
    [],
    6,
    ['prone'],
  ]);
});
