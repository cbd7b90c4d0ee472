import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const vlad = (b = undefined) => arena('A . . b c', { A: { frame: 'vlad' }, b });

test('Shrike Armor spikes whoever hits from within 3', () => {
  const fight = vlad().turn('b').do('attack.0@A', 12, 3).turn('c').do('attack.0@A', 12, 3);
  expect([fight.hurt('b'), fight.hurt('c')]).toEqual([2, 0]);
});

test('the Vlad hits a pinned target more easily, and strips its armor', () => {
  const fight = vlad({ statuses: ['immobilized'], figures: { armor: 2 } }).do('attack.0@b', 9, 1, 3);
  expect(fight.statuses('b')).toContain('torn-plating');
});

test('Forest of Spikes doubles the spikes, pins the attacker and softens its hit', () => {
  const fight = vlad().do('forest-of-spikes').turn('b').do('attack.0@A', 12, 6);
  expect([fight.hurt('A'), fight.hurt('b'), fight.statuses('b')]).toEqual([3, 4, ['immobilized']]);
});

test('the Impact Lance strikes a whole line, at 1 heat for each further target', () => {
  const fight = arena('A b . c', { A: { mounts: [['impact-lance']] } }).do('attack.0@c', 12, 4, 12);
  expect([fight.hurt('b'), fight.hurt('c'), fight.unit('A').heat]).toEqual([4, 4, 1]);
});

test('the Nailgun pins whoever fails a Hull check', () => {
  const fight = arena('A . b', { A: { mounts: [['impaler-nailgun']] } });
  expect(fight.do('attack.0@b', 12, 2, 3).statuses('b')).toEqual(['immobilized']);
});

test('the Combat Drill bites deeper into a pinned target', () => {
  const fight = arena('A b', { A: { mounts: [['combat-drill']] }, b: { statuses: ['immobilized'] } });
  expect(fight.do('attack.0@b', 12, 2, 2, 2, 2, 5).hurt('b')).toBe(13);
});

test('an armed Webjaw Snare stops an enemy beside it', () => {
  const fight = arena('A . . . . . b', { A: { systems: ['webjaw-snare'] } }).do('lay-webjaw.1@3,0');
  fight.nextRound('b').do('move@2,0', 2);
  expect([fight.where('b'), fight.hurt('b')]).toEqual(['4,0', 2]);
});

test('Caltrops slow an enemy, and hurt it once a turn', () => {
  const fight = arena('A . . . . b', { A: { systems: ['caltrop-launcher'] } })
    .do('strew-caltrops.1@3,0')
    .turn('b');
  expect(fight.can('move@2,0')).toBe(false);
  expect(fight.do('move@3,0').hurt('b')).toBe(3);
});

test('the Charged Stake pins and burns', () => {
  const fight = arena('A b', { A: { systems: ['charged-stake'] } }).do('system-charged-stake.1@b', 4, 3);
  expect([fight.hurt('b'), fight.statuses('b')]).toEqual([6, ['burning', 'immobilized']]);
});

test('the Combat Drill deals 1d6 more to a Prone target', () => {
  const fight = arena('A b', { A: { mounts: [['combat-drill']] }, b: { statuses: ['prone'] } });
  expect(fight.do('attack.0@b', 12, 1, 2, 2, 2, 2, 5).hurt('b')).toBe(13);
});
