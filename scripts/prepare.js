// Builds the game whenever npm installs or packs it. The build tools may be missing, so this needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;
const TSX = 'node_modules/tsx/dist/cli.mjs';

function node(...words) {
  const { status } = spawnSync(process.execPath, words, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const isHere = (path) => existsSync(path) && realpathSync(path) === realpathSync('.');

// To install from a git URL, npm clones it, runs `npm install` in the clone, and packs the result. Under
// `npm install -g` that inner install is global too, which does two kinds of harm.

// It fetches no build tools.
if (!existsSync(TSX)) {
  const local = ['--global=false', '--location=project', `--prefix=${process.cwd()}`];
  node(env.npm_execpath, 'ci', ...local, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}
node(TSX, 'scripts/build.ts');

// And it leaves a link to the clone, which is soon deleted, where the package is about to be unpacked.
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
const isBeingPacked = isHere(env.npm_package_resolved ?? '');
if (isGlobal && isBeingPacked) {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const folder = join(env.npm_config_global_prefix, lib, 'node_modules', env.npm_package_name);
  if (isHere(folder) && lstatSync(folder).isSymbolicLink()) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}
