import { expect, test } from 'vitest';
import { offerFor, readCommand } from '../../src/battle/orders.ts';
import { tactician } from '../../src/tactics/tactician.ts';
import { valueOfOrder } from '../../src/tactics/value.ts';
import { arena } from '../support/arena.ts';

/** A frame with its trait and without its power, which would come first. */
const framed = (frame, more) => ({ frame, ...more, set: { abilities: [`trait:${frame}`] } });
const pinned = (spec) => ({ ...spec, figures: { speed: 0 } });

test('a Barbarossa keeps still to charge its rail, where another mech would edge forward', () => {
  const spent = (frame) => {
    const scene = arena(['A . . . . . . . . . . . . b', '. '.repeat(14), '. '.repeat(14)].join('\n'), {
      A: framed(frame),
    });
    scene.fight.battle.turn.actions = 0;
    return tactician(scene.fight);
  };
  expect([spent('barbarossa'), spent('everest')]).toEqual(['end', expect.stringMatching(/^move/)]);
});

test('a Monarch locks on to the enemy that its missiles are flying at', () => {
  const scene = arena('b . . A . . c', { A: pinned(framed('monarch', { mounts: [] })) }).do(
    'guided-missile@c',
  );
  expect(tactician(scene.fight)).toBe('lock-on@c');
});

test('Stabilize is worth more to a Sherman, whose laser it charges', () => {
  const cooling = (frame) => {
    const scene = arena('A # . . b', { A: pinned(framed(frame, { mounts: [] })) });
    scene.unit('A').heat = 1;
    const { offer, order } = readCommand(offerFor(scene.fight, scene.unit('A'), 'stabilize'), 'stabilize');
    return valueOfOrder(offer, order);
  };
  expect(cooling('sherman') - cooling('everest')).toBeCloseTo(4);
});

test('a Nelson Boosts into a blow that it could have walked to', () => {
  const charge = (frame) => {
    const scene = arena('A . . . b', { A: framed(frame, { mounts: [['charged-blade']] }) });
    return tactician(scene.fight).split('@')[0];
  };
  expect([charge('nelson'), charge('everest')]).toEqual(['boost', 'move']);
});

test('an Omnigun finishes the objective sooner than a weaker enemy', () => {
  const specs = {
    A: pinned(framed('pegasus', { mounts: [] })),
    b: { set: { hp: 3 } },
    c: { set: { hp: 4 } },
  };
  const chosen = (objective) => tactician(arena('b . . A . . c', specs, { objective }).fight);
  expect([chosen(), chosen({ id: 'destroy', units: ['c'] })]).toEqual(['omnigun@b', 'omnigun@c']);
});
