import { beforeEach, expect, test } from 'vitest';
import { DEFAULT_RULES, parseRules } from '../../src/effects/modules/index.ts';
import { newSession } from '../../src/play/open.ts';
import { keepSettings, loadSettings } from '../../src/play/settings.ts';
import { setupOf } from '../support/games.ts';
import { freshSaves, openTerminal } from '../support/terminal.ts';

beforeEach(() => {
  freshSaves({ tips: true });
});

const modules = parseRules(DEFAULT_RULES);

async function open(changes = {}, size = {}) {
  const session = await newSession(setupOf({ modules, ...changes }));
  return { session, terminal: await openTerminal({ session }, size) };
}

test('the first tip says how to skip the tips, and T turns them off for good', async () => {
  const { terminal } = await open();
  expect(terminal.text).toContain('T turns them off');
  await terminal.press('T', 'Down');
  expect(terminal.text).not.toContain('T turns them off');
  expect(loadSettings().tips).toBe(false);
  await terminal.quit();
});

test('a first mission teaches the objective, the intents and statuses, one at a time', async () => {
  const { session, terminal } = await open({ mode: 'mission' });
  let seen = '';
  for (let keys = 0; keys < 60 && session.view().campaign.stage.at !== 'ended'; keys++)
    seen += (await terminal.press(keys % 3 ? 'A' : 'w')).text;
  expect(seen).toContain('The objective, top right');
  expect(seen).toContain('with that chance and damage');
  expect(seen).toMatch(/\w+, Command Dice: The command dice/);
  await terminal.quit();
});

test('Enter skips an animation without answering a question that has yet to be seen', async () => {
  keepSettings({ ...loadSettings(), animation: 'slow', tips: false });
  const { session, terminal } = await open({ mode: 'skirmish', difficulty: 'veteran' });
  for (let keys = 0; !session.view().pending && keys < 200; keys++) await terminal.press('e');
  const { question } = session.view().pending;
  expect(terminal.footer).toContain('Any key');
  await terminal.press('Enter');
  expect(terminal.boxed).toContain(question.text);
  await terminal.quit();
});

test("Enter skips a battle's first animation without putting away its orders", async () => {
  keepSettings({ ...loadSettings(), animation: 'slow', tips: false });
  const { session, terminal } = await open({ mode: 'mission' });
  while (session.view().campaign.stage.at !== 'battle') await terminal.press('Enter');
  expect(terminal.footer).toContain('Any key');
  await terminal.press('Enter');
  while (session.view().pending) await terminal.press('Enter', 'x');
  expect(terminal.text).toContain(session.view().campaign.page.text[0].slice(0, 40));
  await terminal.quit();
});

test('a finished battle shows what each pilot did', async () => {
  const { terminal } = await open({ mode: 'skirmish' });
  for (let keys = 0; !/VICTORY|DEFEAT/.test(terminal.text) && keys < 200; keys++) await terminal.press('A');
  expect(terminal.text.match(/Hits +\d+ in \d+/g)).toHaveLength(3);
  expect(terminal.text).toMatch(/Damage dealt, taken +[1-9]\d*, \d+/);
  await terminal.quit();
});

test('looking at the actions leaves no line in the log', async () => {
  const { terminal } = await open({ mode: 'skirmish' });
  await terminal.press('Space', 'Space', 'L');
  expect(terminal.text).toMatch(/LOG[\s\S]*Round 1/);
  expect(terminal.text).not.toContain('takes that back');
  await terminal.quit();
});

test('the cursor shows on a wall, which is said to be out of reach', async () => {
  const { session, terminal } = await open({ mode: 'skirmish' }, { columns: 160, rows: 50 });
  const { board } = session.view().campaign.field;
  const index = board.terrain.search(/[#X]/);
  const [column, row] = [1 + 2 * (index % board.width), 2 + Math.floor(index / board.width)];
  await terminal.click(column, row);
  expect(terminal.lines[row].slice(column, column + 2)).toBe('[]');
  expect(terminal.text).toContain('Out of reach');
  await terminal.quit();
});
