import { expect, test } from 'vitest';
import { setLoaded } from '../../../src/battle/gear.ts';
import { arena } from '../../support/arena.ts';

const upgraded = (core, spec) => arena('A . . . b', { A: { cores: [core], ...spec } });
const actionsLeft = ({ fight }) => fight.battle.turn.actions;

test('Gyro Mounts steady an Inaccurate weapon', () => {
  expect(upgraded('gyro-mounts', { mounts: [['heavy-machine-gun']] }).reasons('attack.0@b')).toEqual({});
});

test('Deep Magazines add a Limited use and one free reload each battle', () => {
  const fight = upgraded('deep-magazines', { mounts: [['howitzer']], systems: ['mine'] });
  const reload = () =>
    fight.act([], (at) => setLoaded(at, at.unit('A'), fight.gear('A', 'howitzer'), false)).do('reload');
  expect([actionsLeft(reload()), actionsLeft(reload()), fight.gear('A', 'mine').uses]).toEqual([2, 1, 3]);
});

test('Damage Control adds a repair, and shortens one Stabilize each battle', () => {
  const fight = upgraded('damage-control', { set: { heat: 6 } });
  expect([fight.unit('A').repairs, actionsLeft(fight.do('stabilize', 12))]).toEqual([5, 1]);
  expect(actionsLeft(fight.nextRound('A').do('stabilize', 12))).toBe(0);
});

test('Standard Spares heal in a rest for nothing', () => {
  expect(
    upgraded('standard-spares', { set: { hp: 5 } })
      .rest()
      .unit('A'),
  ).toMatchObject({ hp: 11, repairs: 4 });
});
