import { expect, test } from 'vitest';
import { content } from '#content';
import { seededDice } from '../../src/dice/dice.ts';
import { apply } from '../../src/game/apply.ts';
import { choices, menu } from '../../src/game/choices.ts';
import { pointsLeft } from '../../src/mech/levels.ts';
import { loadoutFault } from '../../src/mech/loadout.ts';
import { newGame } from '../support/games.ts';

function hangar(level, { pilot = 'dragoon', whose = 'p1' } = {}) {
  const game = newGame({ level });
  for (const id of ['start', pilot, 'continue', `hangar@${whose}`]) apply(game, { id });
  const find = (id) => menu(game).find((choice) => choice.id === id);
  const give = (...ids) => ids.map((id) => apply(game, { id }));
  return { game, find, give, pilot: () => game.campaign.crew.find(({ id }) => id === whose) };
}

test('rank II of a licence unlocks its frame, which comes in its kit', () => {
  const { find, give, pilot } = hangar(2);
  give('licence.vlad');
  expect(find('kit.vlad').blocked).toBe('the Vlad needs its licence at rank II');
  give('licence.vlad');
  expect(find('kit.vlad').describe().details[0]).toContain('Armor 0 → 2');
  give('kit.vlad');
  expect(pilot()).toMatchObject({ frame: 'vlad', loadout: content.frames.vlad.kit });
  expect(find('licence.vlad').blocked).toBe('no licence point to spend');
});

test('what does not fit says why', () => {
  const { find } = hangar(0);
  expect(find('mount.1.howitzer').blocked).toBe('a main mount takes one main or auxiliary weapon');
  expect(find('mount.3.cyclone-pulse-rifle').blocked).toContain('needs a second mount left empty');
  expect(find('mount.1.chain-axe').blocked).toBe('Chain Axe needs the Blackbeard licence at rank I');
  expect(find('install.flight-module').blocked).toContain('hard points');
  expect(hangar(0, { pilot: 'cataphract' }).find('mount.1.shotgun').blocked).toContain(
    'a loaned Drake keeps its kit',
  );
});

test('a weapon takes the place of what it must', () => {
  const { give, pilot } = hangar(0);
  give('mount.2.shotgun');
  expect(pilot().loadout.mounts[1]).toEqual(['shotgun']);
  give('mount.2.pistol', 'mount.2.pistol');
  expect(pilot().loadout.mounts[1]).toEqual(['pistol', 'pistol']);
});

test("one command spends every point up to level 15, and a squadmate's mech can be refitted too", () => {
  const { give, pilot } = hangar(15);
  give('suggest');
  expect(pointsLeft(pilot())).toEqual({ skill: 0, licence: 0, stat: 0, core: 0 });
  const mate = hangar(1, { whose: 'p2' });
  mate.give('kit.everest');
  expect(mate.pilot().frame).toBe('everest');
});

test('every change since coming in can be undone', () => {
  const { give, pilot } = hangar(3);
  const before = structuredClone(pilot());
  give('suggest', 'mount.2.shotgun', 'back');
  expect(pilot()).toEqual(before);
});

test('no run of legal changes makes an illegal mech', () => {
  const dice = seededDice('hangar', 'test');
  const { game, give, pilot } = hangar(12);
  for (let change = 0; change < 40; change++) {
    give(dice.pick(choices(game).filter(({ id }) => !['done', 'suggest', 'back'].includes(id))).id);
    expect(loadoutFault(content, pilot())).toBeUndefined();
  }
});
