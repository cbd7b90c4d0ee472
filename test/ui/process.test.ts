import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Running } from '../../bench/running.ts';
import { slotFile } from '../../src/saves/folder.ts';
import { readSave } from '../../src/saves/read.ts';
import { verify } from '../../src/saves/verify.ts';
import { freshSaves } from '../support/terminal.ts';

const posix = test.skipIf(process.platform === 'win32');

const commandsSaved = () => verify(readSave(slotFile('one')));

/** The real program, a moment after a command. It has a process group of its own, for Ctrl-Z to stop. */
async function playing() {
  freshSaves();
  const game = new Running(resolve('build/game'), ['skirmish', '--seed', 'ends', '--slot', 'one'], true);
  await game.until((screen) => screen.includes('a attack'));
  // The file is never more than 250 ms behind.
  await sleep(300);
  const before = commandsSaved();
  const screen = await game.press('A');
  expect(stateOf(game)).toEqual(TAKEN);
  return { game, before, screen };
}

function stateOf({ raw, emulator: { terminal } }) {
  const { bracketedPasteMode, mouseTrackingMode, wraparoundMode } = terminal.modes;
  return {
    raw,
    screen: terminal.buffer.active.type,
    cursor: !terminal._core.coreService.isCursorHidden,
    paste: bracketedPasteMode,
    mouse: mouseTrackingMode,
    wrap: wraparoundMode,
  };
}

const TAKEN = { raw: true, screen: 'alternate', cursor: false, paste: true, mouse: 'vt200', wrap: false };
const GIVEN_BACK = { raw: false, screen: 'normal', cursor: true, paste: false, mouse: 'none', wrap: true };

posix('Ctrl-Z saves and gives the terminal back, and fg brings back the same screen', async () => {
  const { game, before, screen } = await playing();
  await game.press('\x1a');
  await game.until(() => !game.raw);
  expect(stateOf(game)).toEqual(GIVEN_BACK);
  expect(commandsSaved()).toBeGreaterThan(before);
  game.child.kill('SIGCONT');
  await game.until((now) => now === screen && game.raw);
  expect(stateOf(game)).toEqual(TAKEN);
  await game.quit();
});

posix.each([
  ['SIGTERM', (child) => child.kill('SIGTERM'), 143, ''],
  [
    'a crash',
    (child) => child.send('crash'),
    1,
    'Cavalry has hit a bug and must stop: a crash was asked for\n',
  ],
])('%s saves and gives the terminal back', async (_, end, status, errors) => {
  const { game, before } = await playing();
  end(game.child);
  expect([(await game.closed)[0], game.errors]).toEqual([status, errors]);
  await game.emulator.text();
  expect(stateOf(game)).toEqual(GIVEN_BACK);
  expect(commandsSaved()).toBeGreaterThan(before);
});
