import { beforeEach, expect, test } from 'vitest';
import { newSession } from '../../src/play/open.ts';
import { keepSettings, loadSettings } from '../../src/play/settings.ts';
import { setupOf } from '../support/games.ts';
import { freshSaves, openTerminal } from '../support/terminal.ts';

beforeEach(() => {
  freshSaves();
});

const skirmish = async (size = {}) =>
  openTerminal({ session: await newSession(setupOf({ mode: 'skirmish' })) }, size);

async function pick(terminal, label) {
  const picked = () => terminal.lines.find((line) => line.trimStart().startsWith('▶')) ?? '';
  for (let tries = 0; tries < 20 && !picked().includes(label); tries++) await terminal.press('Down');
  await terminal.press('Enter');
}

test('swapped keys do the work of each other, show in the footer and are kept', async () => {
  const terminal = await (await skirmish({ columns: 120 })).press('q');
  for (const label of ['Settings', 'Keys...', 'Swap two keys']) await pick(terminal, label);
  await terminal.press('c c', 'Enter');
  expect(terminal.text).toContain('two different letters');
  await terminal.press('Enter', 'c x', 'Enter', 'Esc');
  await terminal.press('Esc');
  await terminal.press('Esc');
  expect(terminal.lines.at(-1)).toContain('x crew');
  expect((await terminal.press('c')).lines[0]).toContain('SKIRMISH');
  expect((await terminal.press('x')).lines[0]).toMatch(/crew/i);
  expect(loadSettings().swaps).toEqual(['cx']);
  await terminal.quit();
});

test.each([
  ['full', { painted: true, green: true }],
  ['colour-blind', { painted: true, green: false }],
  ['terminal', { painted: false, green: true }],
  ['none', { painted: false, green: false }],
])('the %s theme sends %j', async (theme, expected) => {
  keepSettings({ ...loadSettings(), theme });
  const terminal = await skirmish();
  const { written } = terminal;
  expect({ painted: /48;2;/.test(written), green: /\[(0;)?(1;)?32m/.test(written) }).toEqual(expected);
  await terminal.quit();
});

test('a theme or swap that means nothing is dropped', () => {
  keepSettings({ ...loadSettings(), theme: 'plaid', swaps: ['aa', 'a1', 7, '\x1bq', 'hj'] });
  expect(loadSettings()).toMatchObject({ theme: 'full', swaps: ['hj'] });
});
