import { describe, expect, test } from 'vitest';
import { placeMarker } from '../../src/battle/markers.ts';
import { offersOf } from '../../src/battle/orders.ts';
import { addStatus } from '../../src/battle/status.ts';
import { inSight } from '../../src/board/sight.ts';
import { explain } from '../../src/tactics/explain.ts';
import { shouldRetreat } from '../../src/tactics/retreat.ts';
import { valuesFrom } from '../../src/tactics/shots.ts';
import { tactician } from '../../src/tactics/tactician.ts';
import { temperOf, WITS } from '../../src/tactics/temper.ts';
import { valueOfOrder } from '../../src/tactics/value.ts';
import { arena } from '../support/arena.ts';

const RIFLEMAN = { class: 'rifleman' };
const pinned = (spec = {}) => ({ ...spec, statuses: ['immobilized'] });
const choice = (scene, wits) => tactician(scene.fight, wits);

describe('The tactician', () => {
  test('fires on the enemy that it can silence soonest', () => {
    const scene = arena('b . A . c', { A: pinned(), b: RIFLEMAN, c: { ...RIFLEMAN, set: { hp: 9 } } });
    expect(choice(scene)).toBe('attack.0@c');
  });

  test('in a crowd, places itself against five enemies, and the best mark is one however far off', () => {
    const crowd = Object.fromEntries([...'bcdefghi'].map((id) => [id, RIFLEMAN]));
    const scene = arena('A . . b c d e . . i\n. . . f g h . . . .', {
      ...crowd,
      i: { ...RIFLEMAN, set: { hp: 1 } },
    });
    const weighed = new Set();
    const value = (offer, order) => {
      if (offer.self.unit.at !== 0) weighed.add(order.target.id);
      return valueOfOrder(offer, order);
    };
    const attacks = offersOf(scene.fight, scene.unit('A')).filter(({ key }) => key === 'attack.0');
    valuesFrom(scene.fight, scene.unit('A'), attacks, value)(1);
    expect(weighed.size).toBe(5);
    expect(weighed).toContain('i');
  });

  test('keeps a blast off its friends', () => {
    const specs = { A: pinned({ mounts: [['mortar']] }), b: RIFLEMAN, c: RIFLEMAN };
    expect(choice(arena('c . . . . A . . . . b B', specs))).toBe('attack.0@c');
    expect(choice(arena('B c . . . . A . . . . b', specs))).toBe('attack.0@b');
  });

  test('steps out of sight once it has fired', () => {
    const scene = arena(
      `A . . . . . b
       . # # # # # #
       . . . . . . .`,
      { b: RIFLEMAN },
    );
    expect(choice(scene)).not.toMatch(/^move/);
    scene.fight.battle.turn.actions = 0;
    scene.do(choice(scene));
    expect(inSight(scene.fight.board, scene.unit('A'), scene.unit('b'))).toBe(false);
  });

  test('does not walk out of a threat for a small gain', () => {
    const scene = arena('. . . A b', { b: { class: 'juggernaut', figures: { speed: 9 }, set: { size: 1 } } });
    scene.fight.battle.turn.actions = 0;
    expect(choice(scene)).toBe('end');
  });

  test("leaves its own side's barrage", () => {
    const scene = arena('c . . b . . . A', { b: RIFLEMAN, c: { class: 'bombard' } }, { first: 'b' });
    scene.act([], (fight) => placeMarker(fight, scene.unit('c'), 'barrage-zone', [2, 3, 4], 1));
    scene.fight.battle.turn.actions = 0;
    expect(choice(scene)).toMatch(/^move@[156],0/);
    expect(explain(scene.fight, scene.unit('b'))).toBe('getting off dangerous ground');
  });

  test('moves before an action that would pin it down', () => {
    const rows = ['b . . . . . . . . . . A', ...Array(6).fill('. . . . . . . . . . . .')];
    const scene = arena(rows.join('\n'), { b: { class: 'colossus' } }, { first: 'b' });
    scene.act([], (fight) => placeMarker(fight, scene.unit('A'), 'barrage-zone', [0], 1));
    expect(choice(scene)).toMatch(/^move/);
  });

  test('stops to repair and cool when it is hot, Critical and out of the fight', () => {
    expect(choice(arena('A . # . b', { A: pinned({ set: { hp: 0, heat: 6 } }) }))).toBe('stabilize');
  });

  test('searches when no enemy is in view', () => {
    const scene = arena('A . . l b', { A: { figures: { speed: 0 } } });
    scene.act([], (fight) => addStatus(fight, scene.unit('b'), 'hidden'));
    expect(choice(scene)).toBe('search');
  });

  test('retreats only when the whole squad is Critical and outmatched', () => {
    const foes = { b: RIFLEMAN, c: RIFLEMAN, d: RIFLEMAN, e: RIFLEMAN };
    const retreats = (drawing, hp) => shouldRetreat(arena(drawing, { ...foes, A: { set: { hp } } }).fight);
    expect([retreats('A . b c d e', 0), retreats('A . b c d e', 5), retreats('A . b', 0)]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

test('temper goes by role, then faction, then difficulty', () => {
  const scene = arena('A . b c', { b: { class: 'brawler' }, c: { class: 'sniper' } });
  const caution = (id, wits) => temperOf(scene.fight, scene.unit(id), wits).caution;
  expect(caution('b')).toBeLessThan(caution('c'));
  const alone = caution('c');
  scene.fight.battle.doctrine = { striker: 5 };
  expect(caution('c')).toBeLessThan(alone);
  expect(caution('c', WITS.story)).toBeLessThan(caution('c'));
});

test('an enemy gives its reason before its turn, and asking changes nothing', () => {
  const scene = arena('A . . . . b . . . . . . . . . . . . . . . . . . c', {
    b: pinned(RIFLEMAN),
    c: { class: 'brawler' },
  });
  const before = JSON.stringify(scene.fight.battle);
  expect(['b', 'c'].map((id) => explain(scene.fight, scene.unit(id)))).toEqual([
    'means to attack A',
    'closing in',
  ]);
  expect(JSON.stringify(scene.fight.battle)).toBe(before);
});
