import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy } from '../../src/basics/copy.ts';
import { aim } from '../../src/battle/attack/aim.ts';
import { forecast } from '../../src/battle/attack/forecast.ts';
import { weaponProfile } from '../../src/battle/attack/profile.ts';
import { DamageDice, strike } from '../../src/battle/attack/strike.ts';
import { Fight } from '../../src/battle/fight.ts';
import { bench } from '../support/bench.ts';

/** Overkill could roll for ever, so ways rarer than this are left out. */
const NEGLIGIBLE = 1e-7;

/** Plays `run` once for every way in which its dice can fall, and gives each result with its chance. */
function* everyFall(run, faces = [], chance = 1) {
  let [rolled, wanted] = [0, 0];
  const die = (sides) => {
    if (rolled < faces.length) return faces[rolled++];
    wanted ||= sides;
    return sides;
  };
  const result = run({ die, pick: (items) => items[0] });
  if (!wanted) yield [result, chance];
  else if (chance > NEGLIGIBLE)
    for (let face = 1; face <= wanted; face++) yield* everyFall(run, [...faces, face], chance / wanted);
}

const aimed = (fight) =>
  aim(fight, weaponProfile(fight, fight.unit('A'), fight.unit('A').gear[0]), fight.unit('b'));
const some = (parts) => fc.record(parts, { requiredKeys: [] });
const upTo = (max, min = 1) => fc.integer({ min, max });
const yes = fc.constant(true);

const cases = fc.record({
  weapon: fc.oneof(
    fc.record({ damage: fc.constantFrom('0', '3', '1d3', '1d6+1', '2d2'), overkill: fc.constant(false) }),
    fc.record({ damage: fc.constant('1d3'), overkill: yes }),
  ),
  tags: some({ ap: yes, smart: yes, inaccurate: yes, reliable: upTo(3), burn: upTo(2) }),
  twists: some({
    bonus: upTo(8, -2),
    sure: fc.constantFrom(undefined, undefined, 'hit', 'miss'),
    lowestFace: upTo(12),
    critical: fc.constantFrom('never', 'possible', 'always'),
    extra: fc.constantFrom(['1d2'], ['2']),
    criticalExtra: fc.constant(['1d2']),
    averaged: fc.boolean(),
  }),
  plan: fc.record({
    armor: upTo(3, 0),
    evasion: upTo(20, 5),
    kind: fc.constantFrom('mech', 'mech', 'drone'),
  }),
  guard: some({ less: upTo(2), halvings: upTo(1), cap: upTo(5) }),
  statuses: fc.subarray(['prone', 'vulnerable', 'stunned'], { maxLength: 1 }),
});

test('a forecast is exactly what striking gives over every fall of the dice', () => {
  const property = fc.property(
    cases,
    ({ weapon: { damage, overkill }, tags, twists, plan, guard, statuses }) => {
      const code = { with: { aim: (_, attack) => Object.assign(attack, copy(twists)) } };
      const shield = { code: { against: { resist: (_, harm) => Object.assign(harm, guard) } } };
      const A = { guns: [{ damage, tags: { ...tags, overkill }, code }] };
      const { fight } = bench('A . b', { A, b: { plan, statuses, fitted: [shield] } });
      const falls = everyFall((dice) => {
        const twin = new Fight(copy(fight.battle), fight.rules, { emit() {}, dice: () => dice }, []);
        const attack = aimed(twin);
        return strike(twin, attack, new DamageDice(twin, attack.profile));
      });
      const seen = { hit: 0, critical: 0, spread: [] };
      for (const [{ hit, isCritical, dealt }, chance] of falls) {
        seen.hit += hit ? chance : 0;
        seen.critical += isCritical ? chance : 0;
        seen.spread[dealt] = (seen.spread[dealt] ?? 0) + chance;
      }
      const { hit, critical, spread } = forecast(fight, aimed(fight));
      expect(hit).toBeCloseTo(seen.hit, 3);
      expect(critical).toBeCloseTo(seen.critical, 3);
      for (let dealt = 0; dealt < Math.max(spread.length, seen.spread.length); dealt++)
        expect(spread[dealt] ?? 0).toBeCloseTo(seen.spread[dealt] ?? 0, 3);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 25 });
}, 30_000);

test('the chance of a kill counts every weapon on the mount', () => {
  const fight = bench('A . b', { A: { guns: [[{ damage: '2' }, { damage: '2' }]] }, b: { set: { hp: 4 } } });
  expect(fight.preview('attack.0@b')[0].kill).toBeCloseTo(0.55 ** 2);
});
