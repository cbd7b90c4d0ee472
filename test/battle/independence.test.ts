import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '#content';

const FOLDER = new URL('../../src/battle/', import.meta.url);
const SHELVES = ['skills', 'frames', 'weapons', 'systems', 'cores'];

test('no file of the battle core names a skill, frame, weapon, system or core module', () => {
  const ids = new Set(SHELVES.flatMap((shelf) => Object.keys(content[shelf])));
  const files = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const named = files.flatMap((file) =>
    [...readFileSync(new URL(file, FOLDER), 'utf8').matchAll(/['"`](?:\w+:)?([a-z0-9-]+)(?:\.\d)?['"`]/g)]
      .filter(([, word]) => ids.has(word))
      .map(([, word]) => `${file}: ${word}`),
  );
  expect(files).toContain('fight.ts');
  expect(named).toEqual([]);
});
