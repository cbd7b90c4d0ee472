import { spawnSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { buildGame } from './bundle.ts';

// The figures are for the game as it is shipped, so each part runs from a bundle, in a process of its own.
const asked = process.argv.slice(2);
const parts = asked.length ? asked : ['screens', 'program', 'saves'];
const entries = (names: string[]) => Object.fromEntries(names.map((name) => [name, `bench/${name}.ts`]));
await buildGame('build/bench', entries([...parts, 'tty']));
console.log(
  `Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
);
for (const part of parts) {
  console.log('');
  process.exitCode ||=
    spawnSync(process.execPath, [`build/bench/${part}.js`], { stdio: 'inherit' }).status ?? 1;
}
