import { expect, test } from 'vitest';
import { specialAttack } from '../../src/battle/actions/special.ts';
import { addUses, hurtGear } from '../../src/battle/gear.ts';
import { statsOf } from '../../src/battle/stats.ts';
import { bench, gadget } from '../support/bench.ts';

const hurt = (fight, id) => fight.act([], (it) => hurtGear(it, fight.unit('A'), fight.gear('A', id)));
const fitted = (system, more) => bench('A b', { A: { fitted: [{ id: 'box', ...system }], ...more } });

test('hurt gear goes from working to disabled, damaged and destroyed, and no further', () => {
  const fight = bench('A . b', { A: { guns: [{ id: 'gun' }] } });
  const conditions = [1, 2, 3, 4].map(() => hurt(fight, 'gun').gear('A', 'gun').condition);
  expect(conditions).toEqual(['disabled', 'damaged', 'destroyed', 'destroyed']);
  expect(fight.commands('attack')).toEqual([]);
});

test('a hurt system loses its rules and its powered bonuses', () => {
  const fight = fitted({ bonuses: { evasion: 2 }, effects: [{ on: 'aim', accuracy: 1 }] });
  const gains = () => [statsOf(fight.fight, fight.unit('A')).evasion, fight.reasons('unarmed@b')];
  expect(gains()).toEqual([10, { box: 1 }]);
  hurt(fight, 'box');
  expect(gains()).toEqual([8, {}]);
});

test('armor above the limit makes up for plating that is lost', () => {
  const fight = bench('A b', {
    A: { fitted: [{ bonuses: { armor: 4 } }, { id: 'box', bonuses: { armor: 1 } }] },
  });
  expect(statsOf(hurt(fight, 'box').fight, fight.unit('A')).armor).toBe(4);
});

const zap = specialAttack({ id: 'act', cost: 'short', target: { kind: 'enemy' } });

test.each([
  ['an action', gadget(() => {})],
  ['an attack', { code: { actions: [zap] } }],
])('%s of a system is not offered once it is hurt or used up', (_, system) => {
  expect(fitted(system).commands('act')).toHaveLength(1);
  expect(hurt(fitted(system), 'box').commands('act')).toEqual([]);
  const fight = fitted({ ...system, limited: 1 });
  fight.act([], (it) => addUses(it, fight.unit('A'), fight.gear('A', 'box'), -5));
  expect([fight.gear('A', 'box').uses, fight.commands('act')]).toEqual([0, []]);
});

test.each([
  ['reactor', 'volatile'],
  ['drive', 'crippled'],
  ['sensors', 'jammed'],
  ['computer', 'impaired'],
])('a hurt %s leaves the mech %s until it is restored', (part, status) => {
  const fight = hurt(bench('A . . b'), part).nextRound('A').nextRound('A');
  expect(fight.statuses('A')).toEqual([status]);
  expect(fight.do('stabilize', ...(status === 'impaired' ? [1, 1] : [1])).statuses('A')).toEqual([]);
});
