import { expect, test } from 'vitest';
import { pointsLeft, upgraded, upgradeFault, withSuggestions } from '../../src/mech/levels.ts';
import { content as shipped, testPilot } from '../support/sheets.ts';

const { blank } = shipped.frames;
const content = {
  ...shipped,
  frames: { blank, rare: { ...blank, id: 'rare', maker: 'ssc' } },
  cores: { plain: { id: 'plain', maker: 'gms' }, fine: { id: 'fine', maker: 'ssc' } },
};
const fault = (sheet, kind, id) => upgradeFault(content, testPilot(sheet), { kind, id });

test('a new pilot has 3 skill points and 2 stat points; each level gives one of each and a licence point', () => {
  expect(pointsLeft(testPilot())).toEqual({ skill: 3, licence: 0, stat: 2, core: 0 });
  expect(pointsLeft(testPilot({ level: 4 }))).toEqual({ skill: 7, licence: 4, stat: 6, core: 1 });
});

test('a point buys the next rank, and is then spent', () => {
  const pilot = upgraded(testPilot({ level: 1 }), { kind: 'licence', id: 'rare' });
  expect(pilot.licences).toEqual({ rare: 1 });
  expect(upgradeFault(content, pilot, { kind: 'licence', id: 'rare' })).toMatch(/no licence point/);
});

test('at level 0 a skill stops at rank I', () => {
  const skills = { 'crack-shot': 1 };
  expect(fault({ skills }, 'skill', 'crack-shot')).toMatch(/rank I only/);
  expect(fault({ skills, level: 1 }, 'skill', 'crack-shot')).toBeUndefined();
});

test('skills and licences stop at rank III, and stats at 6', () => {
  const sheet = {
    level: 15,
    skills: { 'crack-shot': 3 },
    licences: { rare: 3 },
    stats: { hull: 6, agility: 5 },
  };
  for (const [kind, id] of [
    ['skill', 'crack-shot'],
    ['licence', 'rare'],
    ['stat', 'hull'],
  ])
    expect(fault(sheet, kind, id)).toMatch(/highest/);
  expect(fault(sheet, 'stat', 'agility')).toBeUndefined();
});

test('a core module comes every third level, once each, from a maker whose licence is held', () => {
  expect([2, 3, 5, 6, 15].map((level) => pointsLeft(testPilot({ level })).core)).toEqual([0, 1, 1, 2, 5]);
  expect(fault({ level: 3 }, 'core', 'plain')).toBeUndefined();
  expect(fault({ level: 3 }, 'core', 'fine')).toMatch(/needs a licence/);
  expect(fault({ level: 3, licences: { rare: 1 } }, 'core', 'fine')).toBeUndefined();
  expect(fault({ level: 6, cores: ['plain'] }, 'core', 'plain')).toMatch(/already/);
});

test('no point is spent on GMS, or on something that does not exist', () => {
  for (const [kind, id] of [
    ['licence', 'blank'],
    ['stat', 'constructor'],
    ['core', 'nothing'],
  ])
    expect(fault({ level: 3 }, kind, id)).toMatch(/no such/);
});

test('suggestions spend every point at the top level', () => {
  const pilot = withSuggestions(shipped, testPilot({ level: 15 }));
  expect(pointsLeft(pilot)).toEqual({ skill: 0, licence: 0, stat: 0, core: 0 });
});
