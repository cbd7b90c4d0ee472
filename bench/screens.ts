import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { inBattle } from '../src/game/choices.ts';
import { type Game, gmOf } from '../src/game/game.ts';
import { continueSession } from '../src/play/open.ts';
import { median } from '../src/sim/statistics.ts';
import { inBlessed, inStockInk, type Sample } from './baselines.tsx';
import { Emulator, type Run } from './emulator.ts';
import { fakeOutput, openScreens, playUntil, sessionOf, useScratchSaves } from './stage.ts';

const PRESSES = 120;
const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
const ROUND_TRIP = [RIGHT, RIGHT, RIGHT, DOWN, RIGHT, UP, UP, LEFT, LEFT, LEFT, LEFT, DOWN];

interface Scenario {
  readonly name: string;
  reached(game: Game): boolean;
  /** Pressed once, untimed. */
  readonly first?: readonly string[];
  readonly keys: readonly string[];
}

const at = (stage: string) => (game: Game) => game.campaign.stage.at === stage && !game.pending;
const midBattle = (game: Game) =>
  inBattle(game) &&
  !game.pending &&
  gmOf(game).fight.battle.round > 1 &&
  gmOf(game).fight.battle.turn?.begun === false;

const SCENARIOS: Scenario[] = [
  { name: 'Base', reached: at('base'), keys: [DOWN, DOWN, UP, UP] },
  { name: 'Hangar', reached: at('base'), first: [UP, '\r'], keys: [DOWN, DOWN, RIGHT] },
  { name: 'Scene', reached: at('scene'), keys: [DOWN] },
  { name: 'Battle, moving', reached: midBattle, keys: ROUND_TRIP },
  { name: 'Battle, action menu', reached: midBattle, first: [' '], keys: [DOWN] },
  { name: 'Log', reached: midBattle, first: ['L'], keys: [UP, DOWN] },
];

const sgr = ({ text, fore, back, bold, inverse }: Run) =>
  `${[bold && '1', inverse && '7', fore >= 0 && `38;5;${fore}`, back >= 0 && `48;5;${back}`].map((code) => (code ? `\x1b[${code}m` : '')).join('')}${text}\x1b[0m`;

const p95 = (samples: readonly Sample[]) =>
  samples.map(({ ms }) => ms).sort((a, b) => a - b)[Math.floor(samples.length * 0.95)] ?? 0;
const cost = (samples: readonly Sample[]) =>
  `${median(samples.map(({ ms }) => ms)).toFixed(1)} ms, ${Math.round(median(samples.map(({ bytes }) => bytes)))} B`;

/** Times keys on the real screens, then draws the same frames in each baseline. */
async function measure(label: string, slot: string, { first = [], keys }: Scenario): Promise<void> {
  const written = [''];
  let finishedAt = 0;
  const output = fakeOutput(120, 40, 8, (text) => {
    written[written.length - 1] += text;
    finishedAt = performance.now();
  });
  const screens = await openScreens(await continueSession(slot), output);
  for (const key of first) await screens.press(key);
  const samples: Sample[] = [];
  for (let press = 0; press < PRESSES; press++) {
    written.push('');
    const began = performance.now();
    await screens.press(keys[press % keys.length] ?? '');
    if (written.at(-1))
      samples.push({ ms: finishedAt - began, bytes: Buffer.byteLength(written.at(-1) ?? '') });
  }
  const sent = written.filter(Boolean);
  await screens.close();
  const emulator = new Emulator(120, 40);
  const frames: string[][] = [];
  for (const text of sent) frames.push((await emulator.after(text)).map((runs) => runs.map(sgr).join('')));
  console.log(
    `| ${label} | ${cost(samples)} | ${p95(samples).toFixed(1)} ms | ${cost(inBlessed(frames))} | ${cost(inStockInk(frames.slice(0, 30)))} |`,
  );
}

function startUp(words: string[]): number {
  const runs = Array.from({ length: 9 }, () => {
    const began = performance.now();
    spawnSync(process.execPath, words, { input: '' });
    return performance.now() - began;
  });
  return median(runs);
}

useScratchSaves();
console.log(
  '| Screen, at 120x40 | Key to frame | p95 | blessed | Stock Ink |\n| --- | --- | --- | --- | --- |',
);
for (const [stage, missions] of [
  ['mission 1', 0],
  ['mission 15', 14],
] as const) {
  let session = await sessionOf({ difficulty: 'story' });
  for (const scenario of SCENARIOS) {
    playUntil(session, (game) => game.campaign.record.length >= missions && scenario.reached(game));
    session.slot.close();
    await measure(`${scenario.name}, ${stage}`, session.slot.name, scenario);
    session = await continueSession(session.slot.name);
  }
  session.slot.close();
}

const program = fileURLToPath(new URL('cavalry.js', import.meta.url));
const bare = startUp(['-e', '0']);
console.log(`\n| Start to exit | Time | Times a bare Node (${bare.toFixed(0)} ms) |\n| --- | --- | --- |`);
for (const words of ['--version', 'new --quick --plain', 'skirmish --json', 'rules cover']) {
  const ms = startUp([program, ...words.split(' ')]);
  console.log(`| \`cavalry ${words}\` | ${ms.toFixed(0)} ms | ${(ms / bare).toFixed(1)} |`);
}
