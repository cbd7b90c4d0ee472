import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { slotFile } from '../../src/saves/folder.ts';
import { openTerminal } from '../support/terminal.ts';
import { inBattle, scratch } from './helpers.ts';
import { exportedPilot } from './mutants.ts';

const { path, write } = scratch();

async function choose(terminal, label) {
  await terminal.waitFor(label);
  for (let keys = 0; !terminal.lines.some((line) => line.includes('▶ ') && line.includes(label)); keys++) {
    expect(keys, terminal.text).toBeLessThan(20);
    await terminal.press('Down');
  }
  await terminal.press('Enter');
}

test('a game is imported, listed, exported and deleted from the menu', async () => {
  const terminal = await openTerminal();
  for (const label of ['Saved games', 'Import a file']) await choose(terminal, label);
  await terminal.press(`'${write(inBattle(), 'gift.json')}'`, 'Enter');
  expect(terminal.text).toMatch(/gift-1: .*level 0.*\d{4}-\d\d-\d\d \d\d:\d\d[\s\S]*Skirmish/);
  for (const label of ['gift-1:', 'Export to a file']) await choose(terminal, label);
  await terminal.press(path('gift.json'), 'Enter');
  expect(terminal.text).toContain('already exists');
  await terminal.press('Enter', path('copy.json'), 'Enter');
  for (const label of ['Delete', 'Delete it']) await choose(terminal, label);
  await terminal.waitFor('Deleted "gift-1"');
  expect([path('copy.json'), slotFile('gift-1')].map(existsSync)).toEqual([true, false]);
  await terminal.quit();
});

test('the new-game screen takes a COMP/CON pilot, and the game says what was lost', async () => {
  const terminal = await openTerminal();
  for (const label of ['New campaign', 'Pilot from COMP/CON']) await choose(terminal, label);
  await terminal.press(path('absent.json'), 'Enter');
  await terminal.waitFor('cannot be read');
  await terminal.press('Enter', write(exportedPilot()), 'Enter');
  await terminal.waitFor('Gannet, level 3');
  await terminal.press('1', 'Enter');
  await terminal.waitFor('no counterpart: Sky Dancer');
  await terminal.quit();
});
