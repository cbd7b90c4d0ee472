import { expect, test } from 'vitest';
import { has } from '../../src/battle/unit.ts';
import { openBattle } from '../../src/gm/battles.ts';
import { launch } from '../../src/gm/flow.ts';
import { sceneOf, sitting } from './sitting.ts';

const failure = { text: 'It jams.', alarm: 1 };
const critical = { text: 'It flies open.', goodwill: 1 };

/** The player's pilot, a Soldier, tries it: Athletics is in their field and Physics is not. */
function trying(check, option = {}) {
  const table = sitting({
    trial: sceneOf({ by: 'pilot', check, ...(check && { failure, critical }), ...option }),
  });
  Object.assign(table.gm.leader, { background: 'soldier', items: [] });
  table.stage('trial');
  return table;
}

const wound = (pilot, count) => {
  for (const trait of pilot.traits.slice(0, count)) trait.checked = true;
};

test('a routine check in the field passes with no roll, and is never critical', () => {
  const { take, page } = trying({ field: 'athletics' });
  take('try', []);
  expect(page()).toBe('It opens.');
});

test.each([
  [9, 'It jams.'],
  [10, 'It opens.'],
  [20, 'It flies open.'],
])('outside the field a routine check is rolled: %i gives "%s"', (face, text) => {
  const { take, campaign } = trying({ field: 'physics' });
  take('try', [face]);
  expect(campaign.page.text).toEqual([text]);
});

test('a hard check in the field is rolled with Accuracy', () => {
  const { take, page } = trying({ field: 'athletics', hard: true });
  take('try', [6, 4]);
  expect(page()).toBe('It opens.');
});

test.each([
  [[3, 2], 'It opens.'],
  [[15, 16], 'It jams.'],
  [[8, 8, 5, 4], 'It opens.'],
])('an opposed check ignores 10, and a tie is rolled again: %j', (faces, text) => {
  const { take, campaign } = trying({ field: 'physics', opposed: 0 });
  take('try', faces);
  expect(campaign.page.text).toEqual([text]);
});

test('a Bond helps once a mission, and is kept', () => {
  const { take, ids, stage, campaign, gm, page } = trying({ field: 'physics' });
  campaign.favours.push({ kind: 'bond', id: 'tutor', name: 'A tutor', fields: ['physics'], spent: false });
  take('try+tutor', [6, 4]);
  expect(page()).toBe('It opens.');
  stage('trial');
  expect(ids()).not.toContain('try+tutor');
  gm.mission.beats = ['rest', 'debrief'];
  launch(gm);
  stage('trial');
  expect(ids()).toContain('try+tutor');
});

test('a fourth Bond takes the place of the one longest unused, and the stakes say so', () => {
  const bond = { id: 'new', name: 'A new friend', fields: ['physics'] };
  const { take, campaign, page } = trying({ field: 'physics' }, { success: { text: 'Yes.', bond } });
  for (const id of ['a', 'b', 'c'])
    campaign.favours.push({ kind: 'bond', id, name: `Friend ${id}`, fields: ['physics'], spent: false });
  take('try+a', [10, 1]);
  expect(campaign.favours.map(({ id }) => id)).toEqual(['c', 'a', 'new']);
  expect(page()).toContain('in place of Friend b');
});

test('failing a dangerous check checks off the trait that the player picks', () => {
  const { take, gm, table } = trying({ field: 'physics', dangerous: true });
  table.answers.trait = 'trait-2';
  take('try', [9]);
  expect(gm.leader.traits.map(({ checked }) => checked)).toEqual([false, true, false]);
});

test('the third trait puts a pilot out, and a pilot who is out is not cast', () => {
  const { take, gm, stage, campaign } = trying({ field: 'physics', dangerous: true });
  wound(gm.leader, 2);
  take('try', [9]);
  expect(gm.leader.fate).toBe('out');
  stage('trial');
  expect(campaign.stage.scene.party).toEqual(['p2', 'p3']);
});

test.each([
  ['no', 'out', 'It jams.'],
  ['yes', 'dead', 'It opens.'],
])('a lethal check kills only by choice, and that wins the scene: %s', (answer, fate, text) => {
  const { take, gm, table, campaign } = trying({ field: 'physics', lethal: true });
  wound(gm.leader, 2);
  table.answers['last-stand'] = answer;
  take('try', [1]);
  expect([gm.leader.fate, campaign.page.text.at(-1)]).toEqual([fate, text]);
});

test('the last pilot standing cannot be taken prisoner', () => {
  const { take, gm, stage, campaign } = trying(undefined, { success: { text: 'Taken.', capture: true } });
  take('try');
  expect(gm.leader.fate).toBe('captive');
  for (const pilot of campaign.crew) pilot.fate = pilot === gm.leader ? 'ready' : 'out';
  stage('trial');
  take('try');
  expect(gm.leader.fate).toBe('ready');
});

test('a failure has its cost, cannot be tried again, and the story goes on', () => {
  const { take, gm, ids, campaign } = trying({ field: 'physics' });
  gm.mission.beats = ['battle', 'debrief'];
  take('try', [2]);
  expect([gm.mission.alarm, ids()]).toEqual([1, ['continue']]);
  take('continue');
  expect(campaign.stage.at).toBe('battle');
});

test("a scene changes the next battle, and the battle's opening says why", () => {
  const success = { text: 'Quietly.', edges: ['surprise'], because: 'They are at lunch.' };
  const { take, gm, page, campaign } = trying(undefined, { success });
  take('try');
  openBattle(gm);
  expect(page()).toContain('They are at lunch.');
  expect(
    campaign.field.units.filter(({ side }) => side === 'enemy').map((unit) => has(unit, 'impaired')),
  ).not.toContain(false);
  expect(campaign.edges).toEqual([]);
});

test('a typed action is ruled on before anything is rolled, and can be corrected', () => {
  const { take, page, campaign } = trying();
  take('else', [], 'I hack the gate');
  expect(page()).toContain('Hacking');
  take('physics', []);
  expect(campaign.stage.ruling.field).toBe('physics');
});

test.each([
  [0, -1, ['Alarm -1']],
  [-2, -2, []],
])('quiet work at Alarm %i leaves it at %i, and claims only what it did', (before, after, notes) => {
  const { gm, take, campaign, ids } = trying(undefined, { success: { text: 'Nobody stirs.', alarm: -1 } });
  gm.mission.alarm = before;
  take(ids()[0]);
  expect([gm.mission.alarm, campaign.page.notes]).toEqual([after, notes]);
});
