import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { hashOf } from '../../src/game/game.ts';
import { forkAt } from '../../src/play/fork.ts';
import { listSlots, slotFile } from '../../src/saves/folder.ts';
import { readSave } from '../../src/saves/read.ts';
import { verify } from '../../src/saves/verify.ts';
import { Reel } from '../../src/ui/replay/reel.ts';
import { ReplayScreen } from '../../src/ui/replay/viewer.ts';
import { reportOf } from '../../src/words/report.ts';
import { reloaded } from '../support/games.ts';
import { freshSaves, openTerminal } from '../support/terminal.ts';
import { fileOf, mission, recorded, underOtherRules } from './recorded.ts';

beforeEach(() => {
  freshSaves();
});

const watching = (text = mission().text) =>
  openTerminal({ first: (app) => new ReplayScreen(app, fileOf(text)) });
const placeOf = (terminal) => Number(/(\d+)\/\d+$/.exec(terminal.lines.at(-2))[1]);

test('a seek to any stop shows what the player saw then', () => {
  const { entries, moments } = mission();
  const reel = new Reel(entries);
  expect(reel.stops.length).toBeGreaterThan(30);
  for (const [stop, { commands }] of reel.stops.entries())
    expect(reloaded(reel.transcriptAt(stop).picture)).toEqual(moments[commands - 1].picture);
});

test('a seek reads no more in a game ten times as long', () => {
  let reads = 0;
  const counted = (event) => new Proxy(event, { get: (target, key) => ++reads && target[key] });
  const entries = mission().entries.map(({ events }) => ({ events: events.map(counted) }));
  const cost = (copies) => {
    const reel = new Reel(Array(copies).fill(entries).flat());
    reads = 0;
    reel.transcriptAt(reel.landmark('round', reel.stops.length - 1, -1));
    return reads;
  };
  expect(cost(1)).toBeGreaterThan(0);
  expect(cost(10)).toBe(cost(1));
});

test('the viewer steps either way, jumps, and plays to the end', async () => {
  const terminal = await watching();
  const briefing = terminal.text;
  await terminal.press('Right');
  expect(placeOf(terminal)).toBe(2);
  await terminal.press('Left', 'Left');
  expect(terminal.text).toBe(briefing);
  await terminal.press('b', 'r');
  expect(terminal.lines[0]).toContain('round 2/');
  await terminal.press('R');
  expect(terminal.lines[0]).toContain('round 1/');
  await terminal.press('B');
  expect(terminal.text).toContain('There is no earlier battle.');
  await terminal.press('g', '\x1b[F', 'Enter', 'Left', 'Left', '+', '+', 'Space');
  expect(terminal.text).toMatch(/PLAYING +x10/);
  await terminal.waitFor('THE END');
  expect(terminal.text).toMatch(/Score \d+/);
  await terminal.quit();
});

test('a fork is the game as it stood, in the middle of a battle or of the story', async () => {
  const { save, moments } = mission();
  for (const commands of [1, 3, 25, moments.length - 1])
    expect(hashOf((await forkAt(save, commands)).game)).toBe(moments[commands - 1].hash);
});

test('taking over plays on in a new, unranked save that verifies, and leaves the file alone', async () => {
  const terminal = await watching();
  await terminal.press('b', 'r', 't');
  await terminal.waitFor('You have taken over');
  await terminal.press('A', 'A');
  await terminal.quit();
  const fork = readSave(slotFile('fork-1'));
  expect(fork.setup.origin).toBe('fork');
  expect(verify(fork)).toBeGreaterThan(5);
  expect(readFileSync(slotFile('watched'), 'utf8')).toBe(mission().text);
});

test('a game played under other rules can be watched, and says why it cannot be taken over', async () => {
  const terminal = await watching(underOtherRules(mission()));
  await terminal.press('b', 'r', 't');
  await terminal.waitFor('played under other rules');
  expect(terminal.lines[0]).toContain('round 2/');
  await terminal.quit();
  expect(listSlots().map(({ slot }) => slot)).toEqual(['watched']);
});

test('a finished game, or one with an edited roll, cannot be taken over', async () => {
  const terminal = await watching(
    mission().text.replace(/"d20":(\d+)/, (_, face) => `"d20":${(face % 20) + 1}`),
  );
  await terminal.press('\x1b[F', 't');
  await terminal.waitFor('The game is over here');
  await terminal.press('Left', 't');
  await terminal.waitFor('do not give what was recorded');
  await terminal.quit();
});

test('the report has every scene in full, each battle in brief, and no making of pilots', () => {
  const { entries } = recorded({ seed: 'report', quick: false }, 220);
  const events = entries.flatMap((entry) => entry.events);
  const report = reportOf(entries);
  const scenes = events.filter(({ type }) => type === 'scene');
  expect(scenes.length).toBeGreaterThan(1);
  for (const { text } of scenes) expect(report).toContain(text);
  expect(report).not.toContain(events.find(({ type }) => type === 'page').title);
  const battles = events.filter(({ type, field }) => type === 'field' && field?.objective.rounds);
  expect(report.filter((line) => line.startsWith('Against the squad: '))).toHaveLength(battles.length);
  expect(report.join('\n')).toMatch(/: \d+ hits? in \d+, \d+ damage dealt/);
  expect(report.join('\n')).not.toMatch(/moves to|undefined|Hangar:/);
});
