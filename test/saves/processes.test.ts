import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'vitest';
import { readSave } from '../../src/saves/read.ts';
import { verify } from '../../src/saves/verify.ts';
import { program } from '../support/cli.ts';
import { textIn } from './helpers.ts';
import { killedAfter } from './killing.ts';

const NEW = 'new --quick --seed locks --slot one';

/** These tests mostly wait for locks, so they wait together. */
async function finish(cavalry, words) {
  const child = cavalry.start(words);
  child.stdin.end();
  const [[status], errors] = await Promise.all([
    once(child, 'close'),
    text(child.stderr),
    text(child.stdout),
  ]);
  return { status, errors };
}

test.concurrent.for([0, 70, 300])(
  'kill -9 after %i ms leaves a save that verifies',
  async (delay, { expect }) => {
    const { killed, save } = await killedAfter(program(), NEW, delay);
    expect([killed, verify(save)]).toEqual([true, save.log[0].entries.length]);
  },
);

test.concurrent("a killed game's lock and drafts clear themselves", async ({ expect }) => {
  const cavalry = program();
  const { file } = await killedAfter(cavalry, NEW, 100);
  writeFileSync(`${file}.123-4.tmp`, 'half');
  expect(await finish(cavalry, 'continue one')).toEqual({ status: 0, errors: '' });
  expect(readdirSync(cavalry.folder).filter((name) => /\.(lock|tmp)$/.test(name))).toEqual([]);
});

test.concurrent('so does a lock that is dated in the future', async ({ expect }) => {
  const cavalry = program();
  const lock = join(cavalry.folder, 'one.json.lock');
  mkdirSync(lock);
  utimesSync(lock, new Date('2200-01-01'), new Date('2200-01-01'));
  expect(await finish(cavalry, NEW)).toEqual({ status: 0, errors: '' });
});

test.concurrent('a second game on a slot is told so, and SIGTERM saves the first', async ({ expect }) => {
  const cavalry = program();
  const first = cavalry.start(`${NEW} --json`);
  await once(first.stdout, 'data');
  const others = await Promise.all(
    ['continue one', 'saves delete one'].map((words) => finish(cavalry, words)),
  );
  first.stdin.write('auto\n');
  await once(first.stdout, 'data');
  first.kill('SIGTERM');
  await once(first, 'close');
  for (const other of others)
    expect(other).toEqual({ status: 1, errors: expect.stringContaining('open in another game') });
  expect(verify(readSave(join(cavalry.folder, 'one.json')))).toBe(2);
  expect(readdirSync(cavalry.folder)).toEqual(['one.json', 'one.json.bak']);
});

test.skipIf(process.platform === 'win32')(
  'a read-only folder is reported, and play goes on',
  ({ expect }) => {
    const { folder, run } = program();
    run(NEW);
    const good = textIn(join(folder, 'one.json'));
    // No folder is read-only to root, so the game is run as nobody, from a copy that nobody can read.
    cpSync('build/game', join(folder, 'game'), { recursive: true });
    writeFileSync(join(folder, 'game/package.json'), '{"type":"module"}');
    chmodSync(folder, 0o555);
    const { stdout, stderr } = spawnSync(process.execPath, ['game/cavalry.js', 'continue', '--json'], {
      cwd: folder,
      env: { CAVALRY_SAVES: folder },
      input: 'auto\nauto\n',
      encoding: 'utf8',
      uid: process.getuid() === 0 ? 65534 : undefined,
    });
    chmodSync(folder, 0o755);
    expect(stderr).toMatch(/cannot be saved in .*permission is denied/);
    expect([stdout.trim().split('\n').length, textIn(join(folder, 'one.json'))]).toEqual([3, good]);
  },
);
