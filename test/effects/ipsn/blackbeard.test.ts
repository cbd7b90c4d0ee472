import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const blackbeard = (map, more = {}) =>
  arena(map, { A: { frame: 'blackbeard', mounts: [['chain-axe']], ...more } });

test('the Grapple Cable reels the Blackbeard in, and it hits its catch harder', () => {
  const fight = blackbeard('A . . . . b').do('grapple-cable@b', 12);
  expect(fight.where('A')).toBe('4,0');
  expect(fight.statuses('b')).toContain('grappled');
  expect(fight.do('attack.0@b', 9, 1, 3).hurt('b')).toBe(5);
});

test('a cable that misses moves nobody', () => {
  expect(blackbeard('A . . . . b').do('grapple-cable@b', 2).where('A')).toBe('0,0');
});

test('Harpoon Storm hauls in and floors enemies that fail a Hull check, and spares allies', () => {
  const fight = blackbeard('b . . . A B . c').do('harpoon-storm', 3, 3, 2, 18);
  expect([fight.where('b'), fight.hurt('b'), fight.statuses('b')]).toEqual(['3,0', 6, ['prone']]);
  expect([fight.where('c'), fight.hurt('c'), fight.hurt('B')]).toEqual(['7,0', 3, 0]);
});

test('a critical hit with the Chain Axe leaves the target no armor', () => {
  const specs = {
    A: { mounts: [['chain-axe'], ['chain-axe']], figures: { aim: 1 } },
    b: { figures: { armor: 2 } },
  };
  expect(arena('A b', specs).do('attack.0@b', 19, 4, 4).do('attack.1@b', 12, 4).hurt('b')).toBe(6);
});

test('the Bristlecrown spares allies and shreds a grappled enemy', () => {
  const fight = arena('B A b', { A: { mounts: [['bristlecrown-flechette-launcher']] } }).do('grapple@b', 12);
  fight.do('attack.0@b', 15, 1);
  expect([fight.hurt('B'), fight.hurt('b')]).toEqual([0, 3]);
});

test('Muscle Netting steadies a Grapple and drags an equal', () => {
  const fight = arena('. . A b', { A: { systems: ['synthetic-muscle-netting'] } });
  expect(fight.do('grapple@b', 9, 1).do('move@0,0').where('b')).toBe('1,0');
});

test('Reinforced Cabling swings only to cells beside something solid, once a round', () => {
  const fight = blackbeard('A : : . # b', { systems: ['reinforced-cabling'] });
  expect(fight.commands('cable-swing')).toEqual(['cable-swing.1@3,0']);
  expect(fight.do('cable-swing.1@3,0').where('A')).toBe('3,0');
});

test('SEKHMET adds 1d6 in melee and Jams its host', () => {
  const fight = blackbeard('A b', { systems: ['sekhmet-class-nhp'] }).do('loose-sekhmet.1');
  expect(fight.do('attack.0@b', 12, 2, 5).hurt('b')).toBe(7);
  expect(fight.statuses('A')).toContain('jammed');
});

test('the Grapple Cable cannot take hold of infantry', () => {
  const fight = arena('c . A . b', { A: { frame: 'blackbeard' }, b: { class: 'rifle-squad' } });
  expect(fight.commands('grapple-cable')).toEqual(['grapple-cable@c']);
});
