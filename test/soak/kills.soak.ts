import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { killedAfter } from '../saves/killing.ts';
import { program } from '../support/cli.ts';

const KILLS = Number(process.env.KILLS ?? 200);

test('kill -9 always leaves a save that opens, at most 250 ms behind', async () => {
  const dice = seededDice('kills', 'moments');
  const survivor = join(mkdtempSync(join(tmpdir(), 'cavalry-')), 'survivor.json');
  const lags = [];
  let [goingOn, largest] = [undefined, 0];
  while (lags.length < KILLS) {
    // Each game goes on from what the last kill left.
    const words = goingOn ? `continue ${survivor}` : `new --quick --length long --seed kills-${lags.length}`;
    const cavalry = program();
    const { file, save, killed, behind } = await killedAfter(cavalry, words, dice.between(0, 500), goingOn);
    if (killed) lags.push(behind);
    goingOn = save.snapshot.campaign.stage.at === 'ended' ? undefined : save;
    largest = Math.max(largest, save.log[0].entries.length);
    copyFileSync(file, survivor);
    rmSync(cavalry.folder, { recursive: true });
  }
  lags.sort((a, b) => a - b);
  const [median, worst] = [lags[KILLS >> 1], lags.at(-1)].map(Math.round);
  const late = lags.filter((lag) => lag > 250).length;
  console.log(`${KILLS} kills, every save opened and replayed; the longest held ${largest} commands.`);
  console.log(
    `Behind by ${median} ms (median), ${worst} ms (worst); ${late} over 250 ms; load ${loadavg()[0]}.`,
  );
  expect(worst).toBeLessThanOrEqual(250);
});
