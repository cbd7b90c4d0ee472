import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Refusal } from '../../src/basics/refusal.ts';
import { readPack } from '../../src/packs/read.ts';

export const EXAMPLE = 'examples/salvage-pack';
export const GUN = 'weapons/rivet-gun.yaml';
export const FRAME = 'frames/stevedore.yaml';
export const SCENE = 'scenes/prior-claim.yaml';
export const ENEMY = 'enemies/shipbreaker.yaml';

/** The example pack's text, by file. */
export const example = Object.fromEntries(
  readdirSync(EXAMPLE, { recursive: true })
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => [file.replaceAll('\\', '/'), readFileSync(join(EXAMPLE, file), 'utf8')]),
);

export const edited = (file, from, to) => ({ ...example, [file]: example[file].replace(from, to) });

/** Reads these files as a pack. Gives its content, or the words of its refusal. */
export function tryPack(files) {
  const dir = mkdtempSync(join(tmpdir(), 'cavalry-pack-'));
  try {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, file)), { recursive: true });
      writeFileSync(join(dir, file), text);
    }
    return readPack(dir);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.message.replaceAll(`${dir}/`, '');
  } finally {
    rmSync(dir, { recursive: true });
  }
}
