import { continueSession } from '../src/play/open.ts';
import { median } from '../src/sim/statistics.ts';
import { inBlessed, inStockInk, type Sample } from './baselines.tsx';
import { Emulator, type Run } from './emulator.ts';
import type { Scenario } from './scenarios.ts';
import { fakeOutput, openScreens } from './stage.ts';

const PRESSES = 120;

const sgr = ({ text, fore, back, bold, inverse }: Run) =>
  `${[bold && '1', inverse && '7', fore >= 0 && `38;5;${fore}`, back >= 0 && `48;5;${back}`].map((code) => (code ? `\x1b[${code}m` : '')).join('')}${text}\x1b[0m`;

const p95 = (samples: readonly Sample[]) =>
  samples.map(({ ms }) => ms).sort((a, b) => a - b)[Math.floor(samples.length * 0.95)] ?? 0;
const cost = (samples: readonly Sample[]) =>
  `${median(samples.map(({ ms }) => ms)).toFixed(2)} ms, ${Math.round(median(samples.map(({ bytes }) => bytes)))} B`;

/** Times keys on the real screens, then draws the same frames in each baseline. */
export async function measure(label: string, slot: string, { first = [], keys }: Scenario): Promise<void> {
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
