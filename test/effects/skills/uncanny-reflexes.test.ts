import { describe, expect, test } from 'vitest';
import { passes } from '../../../src/battle/checks.ts';
import { dealDamage } from '../../../src/battle/damage.ts';
import { arena } from '../../support/arena.ts';

const underFire = (rank) => arena('A . . b', { A: { skills: { 'uncanny-reflexes': rank } } }, { first: 'b' });
const state = (fight) => [fight.hurt('A'), fight.unit('A').heat];

describe('Shrug It Off', () => {
  test('half of the damage is taken, and the other half becomes heat', () => {
    expect(state(underFire(1).answer('shrug-it-off', 'yes').do('attack.0@A', 15, 5))).toEqual([2, 3]);
  });

  test('it may be declined', () => {
    expect(state(underFire(1).answer('shrug-it-off', 'no').do('attack.0@A', 15, 5))).toEqual([5, 0]);
  });

  test('it is a reaction, so it serves once a round', () => {
    const fight = underFire(1).answer('shrug-it-off', 'yes', 'yes').do('attack.0@A', 15, 4);
    expect(state(fight.turn('b').do('attack.0@A', 15, 4))).toEqual([6, 2]);
  });

  test('damage that is no attack cannot be shrugged off', () => {
    const fight = underFire(2);
    fight.act([], (battle) => dealDamage(battle, fight.unit('A'), 6, { type: 'energy' }));
    expect([fight.hurt('A'), fight.questions]).toEqual([6, []]);
  });
});

describe('Heads Up!', () => {
  test('the damage becomes 0, for 2d6 heat and Impaired', () => {
    const fight = underFire(2).answer('shrug-it-off', 'no').answer('heads-up', 'yes');
    expect(state(fight.do('attack.0@A', 15, 6, 2, 3))).toEqual([0, 5]);
    expect(fight.statuses('A')).toEqual(['impaired']);
  });
});

describe('FUBAR/ALL CLEAR', () => {
  const check = (fight, stat, ...faces) => {
    let passed = false;
    fight.act(faces, (battle) => {
      passed = passes(battle, fight.unit('A'), stat, 'save');
    });
    return [passed, fight.unit('A').heat];
  };

  test('1d6 heat turns a failed Agility check into a pass', () => {
    expect(check(underFire(3).answer('fubar', 'yes'), 'agility', 1, 4)).toEqual([true, 4]);
    expect(check(underFire(3).answer('fubar', 'no'), 'agility', 1)).toEqual([false, 0]);
  });

  test('a pass costs nothing, and other checks cannot be bought', () => {
    expect(check(underFire(3), 'agility', 15)).toEqual([true, 0]);
    expect(check(underFire(3), 'hull', 1)).toEqual([false, 0]);
  });
});
