import { describe, expect, test } from 'vitest';
import { hurtGear } from '../../../src/battle/gear.ts';
import { arena } from '../../support/arena.ts';
import { content } from '../../support/sheets.ts';

const monkey = (rank, more = {}) => ({ skills: { 'grease-monkey': rank }, ...more });
const LIMITED = Object.values(content.weapons).find(({ tags }) => tags.limited > 1);

describe('Machine Bond', () => {
  test('Stabilize needs no roll, and puts three things right', () => {
    const fight = arena('A . b', { A: monkey(1, { set: { hp: 5, heat: 3 }, statuses: ['impaired'] }) });
    fight.answer('stabilize', 'repair', 'cool').do('stabilize');
    expect([fight.unit('A').hp, fight.unit('A').heat, fight.statuses('A')]).toEqual([10, 0, []]);
  });

  test('storage grows by three', () => {
    expect(arena('A b', { A: monkey(1) }).unit('A').stats.storage).toBe(6);
  });
});

describe('Hidden Stash', () => {
  const hurt = (fight, id, ...faces) =>
    fight.act(faces, (battle) => hurtGear(battle, fight.unit('A'), fight.gear('A', id)));

  test('Limited weapons and systems have one more use', () => {
    const fight = arena('A b', { A: monkey(2, { mounts: [[LIMITED.id]], systems: ['mine'] }) });
    expect(fight.gear('A', LIMITED.id).uses).toBe(LIMITED.tags.limited + 1);
    expect(fight.gear('A', 'mine').uses).toBe(content.systems.mine.limited + 1);
  });

  test('the case is a system on no hard point', () => {
    expect(arena('A b', { A: monkey(2) }).gear('A', 'hidden-stash').kind).toBe('system');
    expect(content.systems['hidden-stash'].hardPoints).toBe(0);
  });

  test('when disabled it explodes, once, for 3d6 past armor', () => {
    const fight = arena('A b', { A: monkey(2, { figures: { armor: 3 } }) });
    expect(hurt(fight, 'assault-rifle').hurt('A')).toBe(0);
    hurt(fight, 'hidden-stash', 2, 3, 4);
    expect([fight.hurt('A'), fight.gear('A', 'hidden-stash').condition]).toEqual([9, 'disabled']);
    expect(hurt(fight, 'hidden-stash').hurt('A')).toBe(9);
  });
});

describe('Favors From Above', () => {
  const worn = { mounts: [[LIMITED.id]], systems: ['mine'], set: { hp: 2 } };

  test('the squad regains a use of each Limited weapon and heals twice its repair rate, for no repair', () => {
    const fight = arena('A B c', { A: monkey(3, worn), B: worn });
    for (const id of 'AB') for (const gear of [LIMITED.id, 'mine']) fight.gear(id, gear).uses = 0;
    fight.rest().repair('A.favors-from-above');
    for (const id of 'AB') {
      expect(fight.unit(id)).toMatchObject({ hp: 12, repairs: 4 });
      expect([fight.gear(id, LIMITED.id).uses, fight.gear(id, 'mine').uses]).toEqual([1, 0]);
    }
  });

  test('it comes once a mission, and only in a rest', () => {
    const fight = arena('A b', { A: monkey(3, worn) });
    expect(fight.commands().join()).not.toContain('favors');
    expect(fight.rest().repair('A.favors-from-above').rest().can('A.favors-from-above')).toBe(false);
  });
});
