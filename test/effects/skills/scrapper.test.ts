import { expect, test } from 'vitest';
import { hurtGear, setLoaded } from '../../../src/battle/gear.ts';
import { codeAt } from '../../../src/board/board.ts';
import { cellAt } from '../../../src/board/cell.ts';
import { arena } from '../../support/arena.ts';

const scrapper = (rank, map, spec = {}) => arena(map, { A: { skills: { scrapper: rank }, ...spec } });

test('Pick the Bones heals 1d6, once for each heap', () => {
  const fight = scrapper(1, 'A w . b\n. w . .', { set: { hp: 10 } }).do('pick-the-bones@1,0/heal', 4);
  expect(fight.unit('A').hp).toBe(14);
  expect(fight.nextRound('A').commands('pick-the-bones')).toEqual([]);
});

test('Pick the Bones reloads, or regains a Limited use', () => {
  const fight = scrapper(1, 'w A w . b', { mounts: [['howitzer']], systems: ['smoke-charges'] });
  fight.act([], (at) => setLoaded(at, at.unit('A'), fight.gear('A', 'howitzer'), false));
  fight.do('system-smoke-charges.1@1,0').do('pick-the-bones@0,0/reload');
  fight.nextRound('A').do('pick-the-bones@2,0/gear-1');
  expect([fight.gear('A', 'howitzer').loaded, fight.gear('A', 'smoke-charges').uses]).toEqual([true, 3]);
});

test('Catch! throws the piece furthest from the target for 2d6', () => {
  const fight = scrapper(2, 'h A . . b\n. . l . .').do('throw-scrap@b', 12, 3, 4);
  expect([fight.hurt('b'), codeAt(fight.fight.board, 0), codeAt(fight.fight.board, cellAt(2, 1))]).toEqual([
    7,
    '.',
    'l',
  ]);
  expect(scrapper(2, '# A . . b').commands('throw-scrap')).toEqual([]);
});

test('Wire and Tape turns aside the first disabling and the first damage', () => {
  const fight = scrapper(3, 'A . b');
  const rifle = fight.gear('A', 'assault-rifle');
  for (const condition of ['working', 'disabled', 'disabled', 'damaged']) {
    fight.act([], (at) => hurtGear(at, at.unit('A'), rifle));
    expect(rifle.condition).toBe(condition);
  }
});
