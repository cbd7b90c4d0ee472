import { expect, test } from 'vitest';
import { hurtGear } from '../../../src/battle/gear.ts';
import { addStatus } from '../../../src/battle/status.ts';
import { arena } from '../../support/arena.ts';

const fitted = (core, more = {}) => arena('A . b', { A: { cores: [core], ...more } });

test('the Heatfall Coolant System holds Overcharge at 1d3', () => {
  const fight = fitted('heatfall-coolant-system').do('overcharge');
  for (let round = 0; round < 3; round++) fight.nextRound('A').do('overcharge', 1);
  expect(fight.unit('A').heat).toBe(4);
});

test('Integrated Ammo Feeds add a use to Limited gear', () => {
  expect(fitted('integrated-ammo-feeds', { mounts: [['stub-cannon']] }).gear('A', 'stub-cannon').uses).toBe(
    7,
  );
});

test('Superior by Design prevents Impaired', () => {
  const fight = fitted('superior-by-design');
  expect(fight.act([], (battle) => addStatus(battle, fight.unit('A'), 'impaired')).statuses('A')).toEqual([]);
});

test('Stasis Shielding saves gear once a battle', () => {
  const fight = fitted('stasis-shielding');
  const rifle = fight.gear('A', 'assault-rifle');
  const hurt = () => fight.act([], (battle) => hurtGear(battle, fight.unit('A'), rifle)) && rifle.condition;
  expect([hurt(), hurt()]).toEqual(['working', 'disabled']);
});

test('Superior by Design holds 2 more heat', () => {
  const fight = arena('A . b', { A: { cores: ['superior-by-design'], set: { heat: 7 } } }).do('overcharge');
  expect([fight.unit('A').heat, fight.hurt('A')]).toEqual([8, 0]);
});
