import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildGame } from '../../scripts/bundle.ts';

const folder = mkdtempSync(join(tmpdir(), 'cavalry-sim-'));
const cavalry = (line) =>
  spawnSync('node', [join(folder, 'dist/cavalry.js'), ...line.split(' ')], {
    encoding: 'utf8',
    env: { ...process.env, CAVALRY_SAVES: join(folder, 'saves') },
  });

beforeAll(() => {
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  return buildGame(join(folder, 'dist'));
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

test('results do not depend on --jobs, and a game that is written out verifies', () => {
  const run = 'sim --battles 2 --squad greedy --enemy greedy --rules book --json';
  const [alone, shared] = [`${run} --jobs 1 --save 2`, `${run} --jobs 2`].map((line) => cavalry(line));
  const { seconds, saved, ...report } = JSON.parse(alone.stdout);
  expect(JSON.parse(shared.stdout)).toEqual({ ...report, seconds: expect.any(Number) });
  expect([report.won + report.lost + report.drawn, shared.stderr]).toEqual([2, '']);
  expect(cavalry(`replay ${saved} --verify`).stdout).toMatch(/^Verified/);
});

test.each([
  ['sim', 'Say how much to play'],
  ['sim --campaigns 1 --mirror', '--mirror goes with --battles'],
  ['sim --battles 2 --save 3', 'no game 3'],
])('"%s" is refused in one line', (line, message) => {
  const { status, stderr } = cavalry(line);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
});
