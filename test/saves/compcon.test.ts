import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '#content';
import { times } from '../../src/basics/lists.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { apply } from '../../src/game/apply.ts';
import { createGame } from '../../src/game/game.ts';
import { pointsLeft } from '../../src/mech/levels.ts';
import { withPilotFrom } from '../../src/saves/compcon/pilot.ts';
import { readSave } from '../../src/saves/read.ts';
import { verify } from '../../src/saves/verify.ts';
import { saveOf, setupOf } from '../support/games.ts';
import { recorded, refusalOf, scratch } from './helpers.ts';
import { expectLegal, exportedMech, exportedPilot, tryPilotMutant } from './mutants.ts';

const { path, write } = scratch();

function setupWith(exported, changes = {}) {
  const setup = withPilotFrom(write(exported), setupOf(changes));
  expectLegal(setup);
  return setup;
}

const arrival = (changes = {}) => setupWith(exportedPilot(changes)).pilot;

test('a pilot arrives with their name, past, training and the mech that they were using', () => {
  expect(arrival()).toMatchObject({
    name: 'Ilse Marrow',
    callsign: 'Gannet',
    background: 'spec-ops',
    story: 'Dockhand & diver. Café owner.',
    build: {
      level: 3,
      stats: { hull: 2, agility: 1, systems: 0, engineering: 2 },
      frame: 'raleigh',
      skills: { 'crack-shot': 3, leader: 1 },
      licences: { raleigh: 3 },
      cores: ['reinforced-frame'],
      loadout: { mounts: [['hand-cannon', 'pistol'], ['shotgun'], ['howitzer']], systems: ['smoke-charges'] },
    },
  });
});

test('a wrapped version 3 export gives the same pilot', () => {
  const data = exportedPilot({
    state: undefined,
    favorite_mech: 'second',
    core_bonuses: [{ id: 'cb_reinforced_frame' }],
  });
  expect(setupWith({ EXPORT_TYPE: 'Save Pilot', data }).pilot).toEqual(arrival());
});

test('what has no counterpart is named on the first page, and its points come back', () => {
  const game = createGame(setupWith(exportedPilot(), { quick: false }));
  apply(game, { id: 'start' });
  expect(game.campaign.page.text[0]).toMatch(/no counterpart: Sky Dancer.*in the hangar: 2 skill points\./);
  for (const id of ['she', 'finish', 'enlist']) apply(game, { id });
  const [pilot] = game.campaign.crew;
  expect(pilot).toMatchObject({ callsign: 'Gannet', pronoun: 'she', frame: 'raleigh', level: 3 });
  expect([pilot.traits.length, pilot.items.length, pointsLeft(pilot).skill]).toEqual([3, 3, 2]);
});

test('a blank name and a background from outside the book are asked for', () => {
  const game = createGame(
    setupWith(exportedPilot({ name: ' ', background: 'Lighthouse keeper' }), { quick: false }),
  );
  const titles = ['start', 'suggested', 'he', 'suggested'].map(
    (id) => apply(game, { id }) && game.campaign.page.title,
  );
  expect(titles).toEqual(['Name', 'Pronouns', 'Look', 'Background']);
});

test('frames that were published under other names are matched, and a borrowed name is not', () => {
  const licenses = ['mf_gorgon', 'mf_iskander', 'xy_drake'].map((id) => ({ id, rank: 1 }));
  expect(arrival({ licenses }).build.licences).toEqual({ medusa: 1, patton: 1 });
});

test('the gear of an unknown frame moves to an Everest, as far as it is licensed', () => {
  const mechs = [exportedMech('', 'mf_homebrew', [['mw_howitzer'], ['mw_railgun'], ['mw_mortar']])];
  const { build, changes } = arrival({ mechs });
  expect(build.frame).toBe('everest');
  expect(build.loadout.mounts.flat()).toEqual(expect.arrayContaining(['howitzer', 'mortar']));
  expect(changes).toContain('Left behind: Railgun (not licensed).');
});

test('a frame held below rank II comes on loan, if it is one that is lent', () => {
  const { build } = arrival({ licenses: [], mechs: [exportedMech('', 'mf_drake', [['mw_mortar']])] });
  expect(build.loadout).toEqual(content.frames.drake.kit);
});

test('more points than the level allows are cut back, and the player is told', () => {
  const { build, changes } = arrival({ level: 0, mechSkills: [9, 0, 0, 0] });
  expect([build.stats.hull, build.skills['crack-shot'], build.licences]).toEqual([2, 1, {}]);
  expect(changes).toContain('The hull stat stops at 2: no stat point to spend.');
});

test('text is cleaned of control codes, and cut to fit', () => {
  const pilot = arrival({ callsign: 'Long Way\u001b Round Again', history: 'a&#27;[2J' });
  expect([pilot.callsign, pilot.story]).toEqual(['Long Way', 'a [2J']);
});

test.each([
  [{ format: 1 }, 'not one pilot exported from COMP/CON'],
  [[exportedPilot()], 'not one pilot exported from COMP/CON'],
  [exportedPilot({ mechSkills: [1, 'two', 0, 0] }), 'mechSkills[1] should be a number'],
])('another kind of file is refused (%#)', (data, cause) =>
  expect(refusalOf(() => setupWith(data))).toContain(cause),
);

test('the save stands alone: it reaches a battle and verifies with the export gone, in any key order', () => {
  const setup = setupWith(exportedPilot());
  rmSync(path('file.json'));
  const save = saveOf(recorded(setup, ({ campaign }) => campaign.field?.round > 0));
  expect(save.snapshot.campaign.field.units[0].model).toBe('raleigh');
  const { build } = save.setup.pilot;
  build.skills = Object.fromEntries(Object.entries(build.skills).reverse());
  expect(verify(readSave(write(save)))).toBe(save.log[0].entries.length);
});

test('a mutated export is refused with a message, or gives a legal pilot', () => {
  const dice = seededDice('mutants', 'pilots');
  const results = times(150, () => tryPilotMutant(dice, exportedPilot(), write));
  expect(new Set(results)).toEqual(new Set(['refused', 'played']));
});
