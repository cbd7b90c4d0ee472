import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { hashOf } from '../../src/game/game.ts';
import { readSave } from '../../src/saves/read.ts';
import { gameOf } from '../../src/saves/save.ts';

/** Lets the real program play flat out, and kills it. Gives the save that is left, and how far behind it was. */
export async function killedAfter(cavalry, words, delay) {
  const child = cavalry.start(`${words} --json`);
  const closed = once(child, 'close');
  const shown = [];
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout }).on('line', (line) => {
    shown.push({ hash: /"hash":"(\w+)"/.exec(line)?.[1], at: performance.now() });
    child.stdin.write('auto\n');
  });
  await Promise.race([once(lines, 'line'), closed]);
  await setTimeout(delay);
  const moment = performance.now();
  child.kill('SIGKILL');
  const [, signal] = await closed;
  const file = join(
    cavalry.folder,
    readdirSync(cavalry.folder).find((name) => name.endsWith('.json')),
  );
  const save = readSave(file);
  const hash = hashOf(gameOf(save));
  const firstLost = shown[shown.findLastIndex((line) => line.hash === hash) + 1];
  return {
    file,
    save,
    killed: signal === 'SIGKILL',
    behind: Math.max(0, moment - (firstLost?.at ?? moment)),
  };
}
