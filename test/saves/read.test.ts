import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { times } from '../../src/basics/lists.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { hashOf } from '../../src/game/game.ts';
import { readPack } from '../../src/packs/read.ts';
import { Damaged } from '../../src/saves/json.ts';
import { Outdated, readRecording, readSave } from '../../src/saves/read.ts';
import { gameOf } from '../../src/saves/save.ts';
import { verify } from '../../src/saves/verify.ts';
import { EXAMPLE } from '../packs/folders.ts';
import { saveOf } from '../support/games.ts';
import { inBattle, recorded, refusalOf, scratch } from './helpers.ts';
import { tryMutant } from './mutants.ts';
import { expectReadable } from './schema.ts';

const { write } = scratch();
const refusalFor = (data) => refusalOf(() => readSave(write(data)));

function edited(change) {
  const save = inBattle();
  change(save, save.snapshot.campaign);
  return save;
}

test('whatever bots reach, in any mode and under any preset, fits the schema and makes sense', () => {
  for (const index of [0, 1, 2, 3]) expect(expectReadable(index, 90, 10)).toBeGreaterThan(20);
});

test.each([
  ['', 'is damaged: it is empty'],
  ['\0\0\0\0', 'is damaged: it holds only NUL bytes'],
  ['{"format":1,"setup":{"mo', 'is damaged: it is cut short'],
  ['{\n"format": 1,\n}\n', 'it stops being JSON on line 3'],
  ['Dear diary', 'it is not JSON'],
  [Buffer.from('\ufeff{}', 'utf16le'), 'not UTF-8 text'],
  ['null', 'not a Cavalry save'],
  ['{"name":"a package","format":1}', 'not a Cavalry save'],
  ['{"format":2}', 'saved by a newer Cavalry (format 2)'],
  [`${'['.repeat(65)}${']'.repeat(65)}`, 'nested more than 64 levels deep'],
])('the file %j is refused: %s', (text, cause) => expect(refusalFor(text)).toContain(cause));

test('a huge file and a bottomless one are refused within a second', () => {
  const [huge, deep] = [write('{}', 'huge.json'), write('['.repeat(5_000_000), 'deep.json')];
  truncateSync(huge, 64 * 2 ** 20 + 1);
  const began = performance.now();
  expect(refusalOf(() => readSave(huge))).toContain('over 64 MB');
  expect(refusalOf(() => readSave(deep))).toContain('64 levels');
  expect(performance.now() - began).toBeLessThan(1000);
});

test.each([
  ['setup.level should be at most 15', ({ setup }) => (setup.level = 16)],
  ['no rule module "cheats"', ({ setup }) => setup.modules.push('cheats')],
  ['log[0].entries[2].events is missing', ({ log }) => delete log[0].entries[2].events],
  ['campaign.field.units[0].hp should be a number', (_, { field }) => (field.units[0].hp = '7')],
  ['field.board is not the size that it says', (_, { field }) => field.board.width++],
  ['crew[0].training.dueling should be at least 0', (_, { crew }) => (crew[0].training = { dueling: -1 })],
  ['is off the map', (_, { field }) => (field.units[0].at = 9898)],
  ['two units have the id', (_, { field }) => field.units.push(field.units[0])],
  ['has a pilot who is not there', (_, { crew }) => crew.pop()],
  ['a battle with no battlefield', (_, campaign) => delete campaign.field],
  ['it needs the skill "constructor"', (_, { crew }) => (crew[0].skills.constructor = 1)],
])('an edited save is refused: %s', (cause, change) => {
  expect(() => readSave(write(edited(change)))).toThrow(Damaged);
  expect(refusalFor(edited(change))).toContain(cause);
});

test('a BOM, CRLF and indenting change nothing', () => {
  const save = inBattle();
  const text = `\ufeff${JSON.stringify(save, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  expect(readSave(write(text))).toEqual(save);
});

test('keys that the game does not know are kept, and cannot stand in for those that it does', () => {
  const save = edited(({ snapshot }, campaign) => {
    campaign.weather = 1;
    snapshot.setup = 0;
  });
  expect(gameOf(readSave(write(save)))).toMatchObject({ setup: save.setup, campaign: { weather: 1 } });
});

test('control codes in values and keys become spaces, and a written-out backslash stays', () => {
  const save = edited((_, { crew, told }) => {
    crew[0].name = '\u001b[1;32mA\u001b[2J\u009b\u202e\\n"[[';
    told['\u001b]0;'] = 'x';
  });
  const { crew, told } = readSave(write(save)).snapshot.campaign;
  expect(crew[0].name).toBe('A [2J  \\n"[[');
  expect(told[' ]0;']).toBe('x');
});

test('a save whose frame is gone says so, and can still be watched', () => {
  const file = write(
    edited(({ log }, { crew }) => ([log[0].rules, crew[0].frame] = ['0-old', 'matterhorn'])),
  );
  expect(() => readSave(file)).toThrow(Outdated);
  expect(refusalOf(() => readSave(file))).toMatch(/needs the frame "matterhorn".*can still be watched/);
  expect(readRecording(file).log[0].entries).toEqual(inBattle().log[0].entries);
});

const packed = () => {
  const pack = readPack(EXAMPLE);
  return saveOf(recorded({ mode: 'skirmish', pack }, (_, count) => count > 10));
};

test('a save with a pack verifies with no folder to read the pack from', () => {
  const save = readSave(write(packed()));
  expect(verify(save)).toBe(11);
});

test('a frame that has been renamed and retuned still loads', () => {
  const save = packed();
  const { crew, field } = save.snapshot.campaign;
  const frame = save.setup.pack.frames.stevedore;
  Object.assign(crew[0], { frame: 'stevedore', loadout: frame.kit });
  Object.assign(field.units[0], { model: 'stevedore', modelName: frame.name });
  Object.assign(frame, { name: 'Longshoreman', hp: frame.hp - 1, evasion: frame.evasion + 1 });
  save.log[0].rules = '0-old';
  expect(hashOf(gameOf(readSave(write(save))))).toBe(hashOf(gameOf(save)));
});

test('the pack in a save is held to the checks of any pack', () => {
  const save = packed();
  save.setup.pack.weapons['rivet-gun'].damage = '99d99';
  expect(refusalFor(save)).toContain('weapons/rivet-gun');
});

test('a mutated save is refused with a message, or opens and can be played', () => {
  const dice = seededDice('mutants', 'saves');
  const results = times(120, () => tryMutant(dice, inBattle(), write));
  expect(new Set(results)).toEqual(new Set(['refused', 'played']));
});
