import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { forkAt } from '../../src/play/fork.ts';
import { enterHall, hallRuns } from '../../src/play/hall.ts';
import { dailyMission } from '../../src/play/missions.ts';
import { forkSession } from '../../src/play/open.ts';
import { Recording } from '../../src/saves/recording.ts';
import { gameOf } from '../../src/saves/save.ts';
import { freshSaves, openTerminal } from '../support/terminal.ts';
import { mission } from './recorded.ts';

beforeEach(() => {
  freshSaves();
});

function enter(changes, edit = () => {}) {
  const save = JSON.parse(mission().text);
  edit(save);
  const recording = new Recording(gameOf({ ...save, setup: { ...save.setup, ...changes } }), save.log);
  return enterHall(recording, new Date(hallRuns().length));
}

test('ranked runs come first, the best on top; forks, imports and packs are unranked', () => {
  for (const changes of [{ origin: 'fork' }, { origin: 'import' }, { pack: {} }])
    expect(enter({ difficulty: 'veteran', ...changes }).join()).toContain('Unranked');
  enter({ difficulty: 'story' });
  enter({});
  writeFileSync(join(process.env.CAVALRY_SAVES, '.hall', 'torn.run'), '{"mode":');
  const runs = hallRuns();
  expect(runs.map(({ unranked }) => !!unranked)).toEqual([false, false, true, true, true]);
  expect(runs[0].score).toBeGreaterThan(runs[1].score);
});

test('a game enters the hall as it ends, and its replay opens from the title screen', async () => {
  const { save, entries } = mission();
  const session = forkSession('fork', await forkAt(save, entries.length - 1));
  expect(hallRuns()).toEqual([]);
  session.give({ id: entries.at(-1).id });
  session.slot.close();
  expect(hallRuns().map(({ lines }) => lines)).toEqual([session.result]);
  const terminal = await openTerminal();
  await terminal.press(/(\d) Hall of fame/.exec(terminal.text)[1], 'Enter', '2', 'Enter');
  expect(terminal.text).toContain(save.snapshot.campaign.mission.name);
  await terminal.press('Enter');
  await terminal.waitFor('PAUSED');
  await terminal.quit();
});

test("a fallen pilot's replay opens at the round of their death", async () => {
  enter({}, ({ snapshot, log }) => {
    const pilot = Object.assign(snapshot.campaign.crew[1], { fate: 'dead' });
    const { entries } = log[0];
    const round = entries.findIndex(({ events }) => events.some((event) => event.round === 2));
    entries[round + 1].events.push({ type: 'fate', pilot: pilot.id, who: pilot.callsign, fate: 'dead' });
  });
  const terminal = await openTerminal();
  await terminal.press(/(\d) Hall of fame/.exec(terminal.text)[1], 'Enter', '4', 'Enter', 'Enter');
  await terminal.waitFor('round 2/');
  expect(terminal.text).toContain('PAUSED');
  await terminal.quit();
});

test("a friend's line, pasted at the title screen, starts their mission; a slip can be corrected", async () => {
  const line = enter({}).at(-1);
  const terminal = await openTerminal();
  await terminal.press(/(\d) Mission code/.exec(terminal.text)[1], 'Enter', `${line}7`, 'Enter');
  await terminal.waitFor('is not a mission code');
  await terminal.press('\x7f', 'Enter');
  await terminal.waitFor(mission().save.snapshot.campaign.mission.name.toUpperCase());
  await terminal.quit();
});

test('the daily mission changes at midnight UTC, and only then', () => {
  const at = (time) => dailyMission(new Date(time));
  expect(at('2027-03-01T00:00Z')).toEqual(at('2027-03-02T13:44+13:45'));
  expect(at('2027-03-01T23:59Z')).toMatchObject({ daily: '2027-03-01', level: 0 });
  expect(at('2027-03-02T00:00Z').seed).not.toBe(at('2027-03-01T23:59Z').seed);
});
