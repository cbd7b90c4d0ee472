import { beforeEach, expect, test } from 'vitest';
import { parseRules } from '../../src/effects/modules/index.ts';
import { hashOf } from '../../src/game/game.ts';
import { continueSession, newSession } from '../../src/play/open.ts';
import { locate } from '../../src/saves/folder.ts';
import { readSave } from '../../src/saves/read.ts';
import { verify } from '../../src/saves/verify.ts';
import { setupOf } from '../support/games.ts';
import { monkey } from '../support/monkey.ts';
import { freshSaves, openTerminal } from '../support/terminal.ts';

beforeEach(() => {
  freshSaves();
});

const skirmish = async (changes = {}, size = {}) => {
  const session = await newSession(setupOf({ mode: 'skirmish', ...changes }));
  return { session, terminal: await openTerminal({ session }, size) };
};

/** Fires when there is a shot, and otherwise lets the AI take the turn. */
async function fight(terminal) {
  let shots = 0;
  for (let keys = 0; !/VICTORY|DEFEAT/.test(terminal.text); keys++) {
    expect(keys, terminal.text).toBeLessThan(400);
    if (terminal.footer.includes('a attack')) await terminal.press('a');
    const aimed = terminal.footer.includes('Enter fire');
    if (aimed) expect(terminal.text).toMatch(/HIT \d+%[\s\S]*(against (Evasion|E-Defense) \d+|No roll)/);
    shots += aimed ? 1 : 0;
    await terminal.press(aimed ? 'Enter' : 'A');
  }
  return shots;
}

test('keys lead from the title through a scene and a battle, and the save verifies', async () => {
  const terminal = await openTerminal();
  expect(terminal.text).toContain('Quick start');
  // A new campaign, with a ready-made pilot and a seed of our own.
  await terminal.press('2', 'Enter', '2', 'Right', '6', 'Enter', 'keys', 'Enter', '1', 'Enter');
  await terminal.waitFor('Choose a pilot');
  for (let keys = 0; !terminal.text.includes('Something else...'); keys++) {
    expect(keys).toBeLessThan(10);
    await terminal.press('Enter');
  }
  expect(terminal.text).toMatch(/▶ 1 .*(\d+%|sure)/);
  for (let keys = 0; !terminal.lines[0].includes('round 1/'); keys++) {
    expect(keys).toBeLessThan(20);
    await terminal.press('Enter');
  }
  expect(await fight(terminal)).toBeGreaterThan(0);
  await terminal.press('L');
  expect(terminal.text).toMatch(/\d+ vs \d+, (hit|miss|CRITICAL)/);
  await terminal.press('q', 'Enter');
  expect(terminal.lines[0]).not.toContain('round');
  await terminal.quit();
  expect(verify(readSave(locate('campaign-1').file))).toBeGreaterThan(20);
});

test('a move shows its reach and cost, and can be undone', async () => {
  const { session, terminal } = await skirmish();
  const where = () => session.view().campaign.field.units[0].at;
  const start = where();
  expect(terminal.text).toContain('•');
  for (const key of ['Left', 'Up', 'Down', 'Down', 'Right', 'Right'])
    if (!terminal.footer.includes('Enter move')) await terminal.press(key);
  expect(terminal.text).toMatch(/Move here: \d point/);
  await terminal.press('Enter');
  expect(where()).not.toBe(start);
  await terminal.press('z');
  expect(where()).toBe(start);
  await terminal.quit();
});

test('ending a turn with actions unspent asks first', async () => {
  const { session, terminal } = await skirmish();
  const before = hashOf(session.recording.game);
  await terminal.press('e');
  expect(terminal.text).toContain('has 2 actions left');
  expect(hashOf(session.recording.game)).toBe(before);
  await terminal.press('e');
  expect(hashOf(session.recording.game)).not.toBe(before);
  await terminal.quit();
});

test('squadmates handed to the AI take their own turns', async () => {
  const { session, terminal } = await skirmish();
  await terminal.press('q', '6', 'Right', '7', 'Right', 'q');
  expect([...session.handedOver]).toEqual(['p2', 'p3']);
  await terminal.press('e', 'e');
  while (session.view().pending) await terminal.press('Enter');
  expect(session.view().campaign.field.round).toBe(2);
  await terminal.quit();
  const later = await continueSession();
  await (await openTerminal({ session: later })).quit();
  expect([...later.handedOver]).toEqual(['p2', 'p3']);
  const other = await skirmish({ seed: 'another' });
  await other.terminal.quit();
  expect(other.session.handedOver.size).toBe(0);
});

test('the action menu says why a greyed action cannot be used, and ? explains it', async () => {
  const { terminal } = await skirmish();
  await terminal.press('Space');
  for (let row = 0; row < 40 && !/▶ . Full Reload/.test(terminal.text); row++) await terminal.press('Down');
  expect(terminal.text).toContain('Everything is loaded.');
  await terminal.press('?');
  expect(terminal.text).toMatch(/HELP[\s\S]*Full Reload[\s\S]*Loading/);
  await terminal.quit();
});

test('quitting in the middle of a question comes back to that very screen', async () => {
  const { session, terminal } = await skirmish({ difficulty: 'veteran' });
  // Standing still gets the squad shot, and sooner or later offered a reaction.
  for (let keys = 0; !session.view().pending && keys < 200; keys++) await terminal.press('e');
  const { question } = session.view().pending;
  const asked = terminal.text;
  expect(terminal.boxed).toContain(question.text);
  await terminal.quit();
  const again = await openTerminal({ session: await continueSession() });
  expect(again.text).toBe(asked);
  await again.quit();
});

test('intents are drawn, with their chances', async () => {
  const { terminal } = await skirmish({ modules: ['intents'] }, { columns: 120, rows: 40 });
  const intent = /\w\d .*(Vesper|Tinder|Hollow|Sparrow) +\d+% \d+/;
  for (let keys = 0; keys < 60 && !intent.test(terminal.text); keys++) await terminal.press('A');
  expect(terminal.text).toContain('Enemy intents');
  expect(terminal.text).toMatch(intent);
  await terminal.quit();
});

test('a pilot can be made with keys alone, with a trait of their own', async () => {
  const session = await newSession(setupOf({ quick: false }));
  const terminal = await openTerminal({ session });
  await terminal.press('2', 'Enter', 'Ada Lorne', 'Enter', '2', 'Enter', 'Magpie', 'Enter');
  await terminal.press('Enter', 'Enter', 'Enter', 'Enter', 'Enter', '2', 'Enter', 'Stubborn', 'Enter');
  expect(terminal.text).toContain('Stubborn sounds as if it helps when you');
  while (!terminal.text.includes('Enlist')) await terminal.press('Enter');
  await terminal.press('Enter', 'c');
  expect(terminal.text).toMatch(/Ada Lorne, "Magpie", level 0[\s\S]*Traits: Stubborn/);
  await terminal.quit();
});

test('the hangar shows before and after, says why something does not fit, and levels up with one key', async () => {
  const session = await newSession(setupOf({ level: 3 }));
  const terminal = await openTerminal({ session });
  await terminal.press('Enter');
  while (!terminal.text.includes('Hangar: Vesper')) await terminal.press('Enter');
  await terminal.press(/(\d) Hangar: Vesper/.exec(terminal.text)[1], 'Enter', 'Right', 'Right');
  expect(terminal.text).toMatch(/HP \d+ → \d+/);
  await terminal.press('Right', 'Right', '\x1b[F');
  expect(terminal.text).toMatch(/needs its licence at rank II/);
  await terminal.press('s');
  expect(session.view().campaign.crew[0].cores).toHaveLength(1);
  await terminal.quit();
});

test('keys pressed at random break nothing', async () => {
  expect(
    await monkey({ seed: 'monkey', mode: 'mission', level: 5, modules: parseRules('gritty') }, 150),
  ).toBeGreaterThan(20);
});

test('a click picks a cell or a line, and a second acts on it', async () => {
  const { session, terminal } = await skirmish();
  const { at } = session.view().campaign.field.units[0];
  const row = terminal.lines.findIndex((line) => line.includes('• '));
  const column = terminal.lines[row].indexOf('• ');
  await terminal.click(column, row);
  expect(terminal.text).toContain('Move here');
  await terminal.click(column, row);
  expect(session.view().campaign.field.units[0].at).not.toBe(at);
  await terminal.press('q');
  const crew = terminal.lines.findIndex((line) => line.includes('Crew'));
  await (await terminal.click(9, crew)).click(9, crew);
  expect(terminal.lines[0]).toContain('CREW');
  await terminal.quit();
});

test('a tip stays until the player has acted, and is not shown again', async () => {
  freshSaves({ tips: true });
  const { terminal } = await skirmish();
  expect((await terminal.press('Right')).text).toContain('Steer the cursor');
  expect((await terminal.press('A')).text).not.toContain('Steer the cursor');
  await terminal.quit();
  const next = (await skirmish()).terminal;
  expect(next.text).not.toContain('Steer the cursor');
  await next.quit();
});

test('a large terminal shows every contract in full, and a click on its details picks it', async () => {
  const session = await newSession(setupOf({}));
  const terminal = await openTerminal({ session }, { columns: 120, rows: 40 });
  while (!terminal.text.includes('Hangar: Vesper')) await terminal.press('Enter');
  const stakes = terminal.lines.flatMap((line, row) => (line.includes('Win: ') ? [row] : []));
  expect(stakes).toHaveLength(3);
  expect((await terminal.click(9, stakes[1])).text).toContain('▶ 2');
  await terminal.quit();
});

test('the planned path stays on the map while the cursor crosses a wall', async () => {
  const { session, terminal } = await skirmish({}, { columns: 160, rows: 50 });
  const { board } = session.view().campaign.field;
  const place = (index) => [1 + 2 * (index % board.width), 2 + Math.floor(index / board.width)];
  const row = terminal.lines.findIndex((line) => line.includes('• '));
  const reachable = [terminal.lines[row].indexOf('• '), row];
  await terminal.click(...reachable);
  await terminal.click(...place(board.terrain.search(/[#Xhr]/)));
  expect(terminal.cell(...reachable).getChars()).toBe('●');
  expect(terminal.text).not.toContain('◦');
  await terminal.quit();
});

test.each([80, 120])('at %i columns, the hints stay put as the cursor leaves the pilot', async (columns) => {
  const { terminal } = await skirmish({}, { columns, rows: 40 });
  const rest = () =>
    terminal.footer.slice(terminal.footer.indexOf('a attack')).padStart(terminal.footer.length);
  const before = rest();
  for (const key of ['Left', 'Up', 'Down', 'Down', 'Right', 'Right'])
    if (!terminal.footer.includes('Enter move')) await terminal.press(key);
  expect([terminal.footer.includes('Enter move'), rest()]).toEqual([true, before]);
  await terminal.quit();
});
