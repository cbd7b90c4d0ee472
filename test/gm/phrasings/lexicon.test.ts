import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { content } from '#content';
import { rule } from '../../../src/gm/lexicon.ts';

const { actions, nonsense } = parse(readFileSync(new URL('phrasings.yaml', import.meta.url), 'utf8'));

test('at least 80 of 100 typed actions get a sensible ruling', () => {
  const missed = Object.keys(actions)
    .map((words) => rule(content, words))
    .filter(({ words, field }) => !actions[words].includes(field));
  expect(Object.keys(actions)).toHaveLength(100);
  expect(
    missed.length,
    missed.map(({ words, field }) => `${words}: ${field}`).join('\n'),
  ).toBeLessThanOrEqual(20);
});

test('nonsense gets a question', () => {
  expect(nonsense.filter((words) => rule(content, words).field)).toEqual([]);
});
