import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { slotFile } from '../src/saves/folder.ts';
import { median } from '../src/sim/statistics.ts';
import { Running } from './running.ts';
import { useScratchSaves } from './stage.ts';

/** Start-up, idling and memory, of the real program in a process of its own. */

const FOLDER = fileURLToPath(new URL('.', import.meta.url));
const STARTS = 9;
const [SETTLING_MS, IDLE_MS] = [1000, 10_000];

async function start(words: string, ready: string): Promise<Running> {
  const game = new Running(FOLDER, words.split(' ').filter(Boolean));
  await game.until((screen) => screen.includes(ready));
  return game;
}

async function toTitle(): Promise<number> {
  const began = performance.now();
  const game = await start('', 'q quit');
  const ms = game.lastByteAt - began;
  await game.quit();
  return ms;
}

function toExit(...words: string[]): number {
  const began = performance.now();
  spawnSync(process.execPath, words, { input: '' });
  return performance.now() - began;
}

/** Each start is paired with a bare one, so that both meet the same load. */
async function startUp(label: string, time: () => number | Promise<number>): Promise<void> {
  const [ours, bare]: [number[], number[]] = [[], []];
  while (ours.length < STARTS) {
    bare.push(toExit('-e', '0'));
    ours.push(await time());
  }
  const [ms, bareMs] = [median(ours), median(bare)];
  console.log(`| ${label} | ${ms.toFixed(0)} ms | ${bareMs.toFixed(0)} ms | ${(ms / bareMs).toFixed(1)} |`);
}

async function idle(label: string, game: Running): Promise<string> {
  await sleep(SETTLING_MS);
  const [{ ms }, bytes, began] = [await game.usage(), game.bytes, performance.now()];
  await sleep(IDLE_MS);
  const share = ((await game.usage()).ms - ms) / (performance.now() - began);
  return `| ${label} | ${game.bytes - bytes} B | ${(share * 100).toFixed(2)}% |`;
}

const isOver = (screen: string) => /^ Enter (leave|more) .*\? help\s*$/.test(screen.split('\n').at(-1) ?? '');

/** Presses the key that lets the AI play, and notes the most memory that the process held after any press. */
async function playUntil(game: Running, wanted: (screen: string) => boolean, tally: Tally): Promise<void> {
  for (let screen = await game.emulator.text(); !wanted(screen); tally.keys++) {
    if (isOver(screen)) throw new Error('The campaign ended too soon');
    // The AI leaves a retreat to the player: it is the last line of the pause menu, and asks first.
    const keys = screen.includes('The AI would retreat') ? 'q\x1b[A\r\x1b[B\r' : 'A';
    screen = await game.press(keys);
    tally.most = Math.max(tally.most, (await game.usage()).megabytes);
  }
}

interface Tally {
  keys: number;
  most: number;
}

async function finish(label: string, game: Running, tally: Tally): Promise<string> {
  await playUntil(game, isOver, tally);
  const { megabytes } = await game.usage();
  await game.quit();
  return `| ${label} | ${tally.keys} | ${megabytes.toFixed(0)} MB | ${tally.most.toFixed(0)} MB |`;
}

const heading = (...names: string[]) => `| ${names.join(' | ')} |\n|${' --- |'.repeat(names.length)}`;

useScratchSaves();
console.log(heading(`Start-up, median of ${STARTS}`, 'Time', '`node -e 0`', 'Times that'));
await startUp('To the title screen', toTitle);
for (const words of ['--version', 'new --quick --plain', 'skirmish --json', 'rules cover'])
  await startUp(`\`cavalry ${words}\`, to exit`, () =>
    toExit(join(FOLDER, 'cavalry.js'), ...words.split(' ')),
  );

const title = await start('', 'q quit');
const idling = [await idle('At the title', title)];
await title.quit();

const whole = await start('new --quick --length long --difficulty story --seed bench --slot whole', '? help');
const tally = { keys: 0, most: 0 };
await playUntil(whole, (screen) => screen.includes('mission 15/16'), tally);
await playUntil(whole, (screen) => screen.includes('round 2/'), tally);
idling.push(await idle('In a battle of mission 15', whole));
copyFileSync(slotFile('whole'), slotFile('late'));
const memory = [
  await finish('A long campaign, played in one sitting', whole, tally),
  await finish('Continued in mission 15, to the end', await start('continue late', '? help'), {
    keys: 0,
    most: 0,
  }),
];

console.log(['', heading(`Idle for ${IDLE_MS / 1000} s`, 'Output', 'Processor'), ...idling].join('\n'));
console.log(['', heading('Resident memory', 'Keys', 'At the end', 'Most'), ...memory].join('\n'));
