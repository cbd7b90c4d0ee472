import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { hashOf } from '../../src/game/game.ts';
import { continueSession, newSession } from '../../src/play/open.ts';
import { backupOf, slotFile } from '../../src/saves/folder.ts';
import { readSave } from '../../src/saves/read.ts';
import { gameOf } from '../../src/saves/save.ts';
import { deleteSlot, exportSlot, importSave } from '../../src/saves/share.ts';
import { summaries } from '../../src/saves/summary.ts';
import { verify } from '../../src/saves/verify.ts';
import { setupOf } from '../support/games.ts';
import { inBattle, refusalOf, scratch, textIn } from './helpers.ts';

const { path, write } = scratch();
const savedHash = (slot) => hashOf(gameOf(readSave(slotFile(slot))));
const step = (session) => session.give(session.hint());

async function begun(slot = 'one') {
  const session = await newSession(setupOf(), slot);
  session.resume();
  step(session);
  session.slot.flush();
  return session;
}

const closed = async (slot = 'one') => (await begun(slot)).slot.close();

test('play is saved in the background, and closing leaves only the save and its backup', async () => {
  const session = await begun();
  step(session);
  await vi.waitFor(() => expect(savedHash('one')).toBe(hashOf(session.recording.game)), 10_000);
  step(session);
  session.slot.close();
  expect(savedHash('one')).toBe(hashOf(session.recording.game));
  expect(readdirSync(path('slots'))).toEqual(['one.json', 'one.json.bak']);
});

test('bots that never yield the event loop do not hold the save back', async () => {
  const session = await begun();
  const before = savedHash('one');
  step(session);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  step(session);
  expect(savedHash('one')).not.toBe(before);
  session.slot.close();
});

test.each(['../out', '/tmp/out', 'a/b', 'a\\b', '..', '.settings', ''])('%j cannot name a slot', (slot) =>
  expect(newSession(setupOf(), slot)).rejects.toThrow('cannot name a slot'),
);

test.each(['', '{"format":1,"se', '\0\0\0'])(
  'the damaged save %j is kept, and its backup opens',
  async (text) => {
    await closed();
    const hash = savedHash('one');
    writeFileSync(slotFile('one'), text);
    const session = await continueSession('one');
    session.slot.close();
    expect(session.notice).toMatch(/one.json is damaged.*backup is open, as "one-backup-1"/);
    expect([textIn(slotFile('one')), savedHash('one-backup-1')]).toEqual([text, hash]);
  },
);

test.each(['{"format":99}', '{"other":1}', '{'])(
  '%s is not overwritten by continuing or starting',
  async (text) => {
    mkdirSync(path('slots'));
    writeFileSync(slotFile('one'), text);
    await expect(continueSession('one')).rejects.toThrow(/newer|not a Cavalry save|no usable backup/);
    await expect(newSession(setupOf(), 'one')).rejects.toThrow('already holds a game');
    expect([readdirSync(path('slots')), textIn(slotFile('one'))]).toEqual([['one.json'], text]);
  },
);

test('a game whose slot was written while it slept moves to a new one, and both are kept', async () => {
  const session = await begun();
  session.slot.onNews = vi.fn();
  writeFileSync(slotFile('one'), '{"format":99}');
  step(session);
  session.slot.close();
  expect(session.slot.onNews).toHaveBeenCalledWith(expect.stringContaining('now saved as "one-1"'));
  expect([textIn(slotFile('one')), savedHash('one-1')]).toEqual([
    '{"format":99}',
    hashOf(session.recording.game),
  ]);
});

test.runIf(existsSync('/dev/full'))(
  'a full disk is reported, the last save stays, and saving resumes',
  async () => {
    const session = await begun();
    const good = textIn(slotFile('one'));
    symlinkSync('/dev/full', `${slotFile('one')}.${process.pid}.tmp`);
    step(session);
    session.slot.flush();
    expect(session.slot.trouble).toContain('the disk is full');
    expect(textIn(slotFile('one'))).toBe(good);
    step(session);
    await vi.waitFor(() => expect(session.slot.trouble).toBeUndefined(), 10_000);
    expect(savedHash('one')).toBe(hashOf(session.recording.game));
    session.slot.close();
  },
);

test('with no folder to save in, play goes on, and is saved once there is one', async () => {
  write('in the way', 'slots');
  const session = await begun();
  expect(session.slot.trouble).toContain('cannot be saved');
  rmSync(path('slots'));
  session.slot.close();
  expect(savedHash('one')).toBe(hashOf(session.recording.game));
});

test('an export names no path, never overwrites, and imports into a new, unranked slot', async () => {
  await closed();
  exportSlot('ONE', path('one.json'));
  const text = textIn(path('one.json'));
  expect(text).not.toContain(path());
  expect(refusalOf(() => exportSlot('one', write('mine')))).toContain('already exists');
  expect(textIn(path('file.json'))).toBe('mine');
  expect([1, 2].map(() => importSave(path('one.json')))).toEqual([
    'Imported as "one-1".',
    'Imported as "one-2".',
  ]);
  const save = readSave(slotFile('one-2'));
  expect([save.setup.origin, verify(save), textIn(path('one.json'))]).toEqual(['import', 2, text]);
});

test("continuing somebody's file plays a copy", async () => {
  const file = write(inBattle(), 'gift.json');
  const session = await continueSession(file);
  session.resume();
  step(session);
  session.slot.close();
  expect(JSON.parse(textIn(file))).toEqual(inBattle());
  expect(verify(readSave(slotFile('gift-1')))).toBeGreaterThan(inBattle().log[0].entries.length);
});

test('the list says who and where, or what is wrong', async () => {
  importSave(write(inBattle(), 'good.json'));
  writeFileSync(slotFile('bad'), '');
  const { callsign } = inBattle().snapshot.campaign.crew[0];
  const [bad, good] = summaries().sort((a, b) => (a.slot < b.slot ? -1 : 1));
  expect(good).toMatchObject({ who: expect.stringContaining(`${callsign}, level 0`), where: 'Skirmish' });
  expect(bad.fault).toContain('it is empty');
});

test('deleting takes the slot and its backup, and never a file elsewhere', async () => {
  await closed();
  await expect(deleteSlot(write('mine'))).rejects.toThrow('There is no slot called');
  await deleteSlot('one');
  expect([slotFile('one'), backupOf(slotFile('one')), path('file.json')].map(existsSync)).toEqual([
    false,
    false,
    true,
  ]);
});
