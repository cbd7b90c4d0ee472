import { mkdirSync, writeFileSync } from 'node:fs';
import { digest } from '../src/basics/digest.ts';
import { stocked } from '../src/packs/check.ts';
import { readFolder } from '../src/packs/folder.ts';

/** Checks `content/` and writes it as one module, so that start-up parses no YAML. */
export function compileContent(): void {
  const content = stocked(readFolder('content'));
  // V8 reads a JSON string faster than the same data as an object literal.
  const literal = JSON.stringify(JSON.stringify(content));
  // Rewording a reference page must not make old replays and mission codes foreign.
  const played = { ...content, topics: {} };
  mkdirSync('build', { recursive: true });
  writeFileSync(
    'build/content.js',
    `export const content = JSON.parse(${literal});\nexport const contentDigest = '${digest(played)}';\n`,
  );
}
