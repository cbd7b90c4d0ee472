import { expect, test } from 'vitest';
import { dealDamage } from '../../../src/battle/damage.ts';
import { wreck } from '../../../src/battle/terrain.ts';
import { payOptional } from '../../../src/gm/optional.ts';
import { bench } from '../../support/bench.ts';

const FRAIL = { set: { hp: 1 } };
const battle = ({ fight }) => fight.battle;
const losing = (specs, map = 'B A . b . c') =>
  bench(map, { b: FRAIL, ...specs }, { objective: { breaksAt: 1 } });
const kill = (fight) => fight.do('attack.0@b', 15, 1);

test('an enemy that is few and outnumbered wavers, and runs when the round ends', () => {
  expect(losing().nextRound('A').statuses('c')).toEqual([]);
  const fight = kill(losing());
  expect([fight.statuses('c'), battle(fight).outcome]).toEqual([['wavering'], undefined]);
  expect([battle(fight.nextRound('A')).outcome.won, fight.unit('c').state]).toEqual([true, 'gone']);
});

test('an elite stands, and so does an enemy that is not outnumbered', () => {
  for (const fight of [losing({ c: { elite: true } }), losing({}, 'A . b . c')])
    expect(battle(kill(fight).nextRound('A')).outcome).toBeUndefined();
});

test('an elite with no working weapon gives no heart', () => {
  const fight = losing({ c: { elite: true } });
  for (const gear of fight.unit('c').gear) if (gear.kind === 'weapon') gear.condition = 'disabled';
  expect(battle(kill(fight).nextRound('A')).outcome).toEqual({ won: true, how: 'wiped-out' });
});

test('an enemy that evens the numbers stops wavering', () => {
  const fight = kill(losing({ B: { plan: { hp: 1 } } })).act([], (f) =>
    dealDamage(f, f.unit('B'), 1, { type: 'kinetic' }),
  );
  expect(fight.statuses('c')).toEqual([]);
});

test('turrets are abandoned when nobody else is left', () => {
  const turret = { plan: { kind: 'turret', speed: 0 } };
  const fight = kill(losing({ c: turret, d: turret }, 'A . b . c d')).nextRound('A');
  expect([battle(fight).outcome.won, fight.unit('d').state]).toEqual([true, 'disabled']);
});

test('reinforcements are announced a round ahead, and nobody runs while they are coming', () => {
  const fight = losing();
  const unit = { ...structuredClone(fight.unit('c')), id: 'e', name: 'Latecomer', at: 4 };
  battle(fight).reserves = [{ round: 3, unit }];
  kill(fight).nextRound('A');
  expect(fight.events).toContainEqual({ type: 'note', text: 'Reinforcements next round: Latecomer at 4,0.' });
  expect([battle(fight).outcome, fight.fight.find('e')]).toEqual([undefined, undefined]);
  expect(fight.nextRound('A').where('e')).toBe('4,0');
});

const trying = (optional, specs) =>
  bench(
    'A . b . c l l',
    { b: FRAIL, ...specs },
    { objective: { optional: { text: 'Try', met: true, ...optional } } },
  );
const met = (fight) => battle(fight).objective.optional.met;

test('a swift win is missed once its round has gone by', () => {
  const fight = trying({ id: 'swift', limit: 2 });
  expect([met(fight.nextRound('A')), met(fight.nextRound('A'))]).toEqual([true, false]);
});

test('care is missed by wrecking too much', () => {
  const fight = trying({ id: 'careful', limit: 1 });
  expect([5, 6].map((cell) => met(fight.act([], (f) => wreck(f, cell, f.unit('A')))))).toEqual([true, false]);
});

test("care is not missed by the enemy's wrecking", () => {
  const fight = trying({ id: 'careful', limit: 1 });
  expect([5, 6].map((cell) => met(fight.act([], (f) => wreck(f, cell, f.unit('c')))))).toEqual([true, true]);
});

test('a mech brought to 0 HP spoils the goal for good', () => {
  const fight = trying({ id: 'whole' }, { A: FRAIL }).turn('c').do('attack.0@A', 15, 1);
  fight.unit('A').hp = 5;
  expect(met(fight.nextRound('A'))).toBe(false);
});

test('a bounty is met when its unit falls', () => {
  const fight = trying({ id: 'bounty', unit: 'b', met: false });
  expect([met(fight), met(kill(fight))]).toEqual([false, true]);
});

test('an optional goal pays only if it is met and the battle is won', () => {
  const paid = (id, met, won) => {
    const campaign = { edges: [], goodwill: 3 };
    payOptional(campaign, { objective: { optional: { id, met } }, outcome: { won } });
    return [campaign.goodwill, ...campaign.edges.map(({ edge }) => edge)];
  };
  expect([paid('careful', true, true), paid('swift', true, true)]).toEqual([[4], [3, 'surprise']]);
  expect([paid('careful', false, true), paid('swift', true, false)]).toEqual([[3], [3]]);
});
