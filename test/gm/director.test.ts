import { expect, test } from 'vitest';
import { journalOf } from '../../src/gm/journal.ts';
import { callFor } from '../../src/gm/scenes/casting.ts';
import { factsNow, fits } from '../../src/gm/scenes/conditions.ts';
import { moodWanted, openScene } from '../../src/gm/scenes/draw.ts';
import { sceneOf, sitting } from './sitting.ts';

const canDraw = (gm, id) =>
  fits(gm, gm.content.scenes[id], factsNow(gm)) && !!callFor(gm, gm.content.scenes[id]);
const debtsOf = (gm) => journalOf(gm).find(({ heading }) => heading === 'Debts')?.lines;

const PROMISE = {
  first: sceneOf(
    { success: { text: 'Yes.', remember: { flag: 'vow', text: 'You vowed.', debt: 'You owe a vow.' } } },
    { text: '{mate} waits.' },
  ),
  second: sceneOf(
    { success: { text: 'Paid.', settle: 'vow' } },
    { text: '{doer} and {mate} at {there}.', when: { flags: ['vow'] } },
  ),
};

function promised() {
  const table = sitting(PROMISE);
  table.stage('first');
  const mate = table.gm.pilot(table.campaign.stage.scene.mate);
  table.take('try');
  return { ...table, mate, place: table.gm.mission.place };
}

test('a follow-up waits for a later mission, and names the same people and place', () => {
  const { gm, skip, embark, stage, page, mate, place } = promised();
  expect(canDraw(gm, 'second')).toBe(false);
  skip(1);
  embark({ place: 'Somewhere New' });
  expect(canDraw(gm, 'second')).toBe(true);
  stage('second');
  expect(page()).toBe(`${gm.leader.callsign} and ${mate.callsign} at ${place}.`);
});

test('a follow-up is not drawn without the squadmate whom it was about', () => {
  const { gm, skip, mate } = promised();
  skip(1);
  mate.fate = 'captive';
  expect(canDraw(gm, 'second')).toBe(false);
});

test('a debt stands in the journal until it is settled', () => {
  const { gm, stage, take } = promised();
  expect(debtsOf(gm)).toEqual(['You owe a vow.']);
  stage('second');
  take('try');
  expect(debtsOf(gm)).toBeUndefined();
});

test('a scene about a feeling is played by the pilot who has it, and names its object', () => {
  const { gm, stage, campaign } = sitting({
    dread: sceneOf({}, { text: 'You dream of {about}.', when: { feeling: 'fear' } }),
  });
  expect(canDraw(gm, 'dread')).toBe(false);
  gm.pilot('p3').feelings.push({ kind: 'fear', about: 'Tithe' });
  stage('dread');
  expect([campaign.page.text, campaign.stage.scene.party]).toEqual([['You dream of Tithe.'], ['p3']]);
});

test("a squadmate's story comes in order, with that pilot in it", () => {
  const step = (number) => sceneOf({}, { when: { arc: { voice: 'test', step: number } } });
  const { gm, stage, skip, campaign } = sitting({ one: step(1), two: step(2) });
  skip(5);
  expect(canDraw(gm, 'one')).toBe(false);
  gm.pilot('p3').voice = 'test';
  expect([canDraw(gm, 'one'), canDraw(gm, 'two')]).toEqual([true, false]);
  stage('one');
  expect(campaign.stage.scene.mate).toBe('p3');
  skip(1);
  expect(canDraw(gm, 'two')).toBe(true);
});

test('an act belongs to its third of the campaign', () => {
  const { gm, skip } = sitting({ middle: sceneOf({}, { when: { act: 2 } }) });
  const open = Array.from({ length: 10 }, () => [canDraw(gm, 'middle'), skip(1)][0]);
  expect(open.flatMap((can, index) => (can ? [index + 1] : []))).toEqual([4, 5, 6, 7]);
});

test('a battle decides which scenes can follow it', () => {
  const { gm, fight, embark } = sitting({ rout: sceneOf({}, { when: { facts: ['lost', 'mech-lost'] } }) });
  expect(canDraw(gm, 'rout')).toBe(false);
  embark({}, ['rest', 'debrief']);
  fight(false, (unit) => unit.id === 'p2' && Object.assign(unit, { state: 'disabled' }));
  expect(canDraw(gm, 'rout')).toBe(true);
});

test('a hard fight favours a quiet scene, and an easy one a twist', () => {
  const { gm, campaign } = sitting({
    calm: sceneOf({}, { mood: 'quiet', weight: 100 }),
    jolt: sceneOf({}, { mood: 'twist', weight: 100 }),
  });
  const draws = (facts) =>
    Array.from({ length: 60 }, () => {
      Object.assign(campaign, { facts, seen: [] });
      openScene(gm, 'approach');
      return campaign.seen[0];
    });
  const lead = (ids) => ids.filter((id) => id === 'calm').length - ids.filter((id) => id === 'jolt').length;
  expect(lead(draws(['won', 'mauled']))).toBeGreaterThan(0);
  expect(lead(draws(['won', 'unscathed']))).toBeLessThan(0);
  campaign.facts = ['won'];
  expect(moodWanted(gm)).toBeUndefined();
});
