import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { createGame, hashOf } from '../../src/game/game.ts';
import { readSave } from '../../src/saves/read.ts';
import { gameOf } from '../../src/saves/save.ts';
import { replays } from '../../src/saves/verify.ts';

/** Runs the commands added since `from`, which must lead to the snapshot, and gives each state on the way. */
function statesIn(save, from) {
  const game = from ? gameOf(from) : createGame(save.setup);
  const states = [hashOf(game)];
  for (const entry of save.log[0].entries.slice(from?.log[0].entries.length)) {
    if (!replays(game, entry)) throw new Error(`${entry.id} does not replay`);
    states.push(hashOf(game));
  }
  if (states.at(-1) !== hashOf(gameOf(save))) throw new Error('The log does not lead to the snapshot');
  return new Set(states);
}

/** Lets the real program play flat out, and kills it. Gives the save that is left, and how far behind it was. */
export async function killedAfter(cavalry, words, delay, from = undefined) {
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
  const saved = statesIn(save, from);
  const firstLost = shown[shown.findLastIndex(({ hash }) => saved.has(hash)) + 1];
  return {
    file,
    save,
    killed: signal === 'SIGKILL',
    behind: Math.max(0, moment - (firstLost?.at ?? moment)),
  };
}
