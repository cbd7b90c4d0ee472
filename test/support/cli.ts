import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const PROGRAM = resolve('build/game/cavalry.js');

/** The built program, with a saves folder of its own. */
export function program(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'cavalry-'));
  const options = { env: { ...process.env, CAVALRY_SAVES: folder, ...env }, cwd: folder };
  const run = (words, input = '') =>
    spawnSync(process.execPath, [PROGRAM, ...words.split(' ')], {
      ...options,
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
    });
  const json = (words, input) =>
    run(`${words} --json`, input)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return {
    folder,
    run,
    json,
    start: (words) => spawn(process.execPath, [PROGRAM, ...words.split(' ')], options),
  };
}
