import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { content } from '#content';
import { writeCode } from '../../src/gm/code.ts';
import { dailyMission } from '../../src/play/missions.ts';
import { program } from '../support/cli.ts';
import { fileOf, mission, recorded, underOtherRules } from './recorded.ts';

test('after a change of rules a replay still plays back, and --verify says that the rules differ', () => {
  const { run, folder } = program();
  fileOf(underOtherRules(mission()), folder);
  expect(run('replay watched')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Against the squad'),
  });
  expect(run('replay watched --verify')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The rules differ/),
  });
});

test('a cast is asciinema v2, plays to the last screen, and never overwrites a save', async () => {
  const { run, folder } = program();
  const { text, moments } = recorded({ mode: 'skirmish' }, 12);
  const file = fileOf(text, folder);
  expect(run('replay watched --cast out.cast').status).toBe(0);
  const [header, ...frames] = readFileSync(join(folder, 'out.cast'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(header.version).toBe(2);
  const times = frames.map(([time]) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(new Set(times).size).toBeGreaterThan(4);
  const player = new xterm.Terminal({ cols: header.width, rows: header.height, allowProposedApi: true });
  await new Promise((done) => player.write(frames.map(([, , output]) => output).join(''), done));
  expect(player.buffer.active.getLine(0).translateToString()).toContain(
    `round ${moments.at(-1).picture.field.round}/`,
  );
  expect(run('replay watched --cast watched.json').stderr).toContain('is not a cast');
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('a code may be typed as several words, and options may repeat it but not contradict it', () => {
  const { run, json } = program();
  const { save, moments } = mission();
  const code = writeCode(content, save.setup);
  expect(json(`mission ${code.toLowerCase().replaceAll('-', ' ')} --level 0`)[0].hash).toBe(moments[0].hash);
  expect(run(`mission ${code} --level 3`)).toMatchObject({
    status: 1,
    stderr: 'The code fixes the level as 0. Leave out --level, or leave out the code.\n',
  });
});

test('a mission ends with lines to paste, whose code is its own', () => {
  const { run, folder } = program();
  const { save, entries } = mission();
  fileOf(recorded(save.setup, entries.length - 1).text, folder);
  const { stdout } = run('continue watched --plain', `${entries.at(-1).id}\n`);
  expect(stdout).toMatch(/^CAVALRY · .*\n.*score \d+\n/m);
  expect(stdout).toContain(`cavalry mission ${writeCode(content, save.setup)}\n`);
});

test("the daily mission is the UTC date's, whatever the time zone", () => {
  const hashOfToday = () => recorded(dailyMission(), 1).moments[0].hash;
  const before = hashOfToday();
  const hashes = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'].map(
    (TZ) => program({ TZ }).json('daily')[0].hash,
  );
  for (const hash of hashes) expect([before, hashOfToday()]).toContain(hash);
});
