import { expect, test } from 'vitest';
import { YES_OR_NO } from '../../src/dice/table.ts';
import { DEFAULT_PROMPTS, standingAnswer, withOrder } from '../../src/play/prompts.ts';

const question = (kind, options = YES_OR_NO, advice = 'no') => ({
  kind,
  side: 'squad',
  text: '?',
  options,
  advice,
});
const PICKS = ['strain', 'collateral', 'no'].map((id) => ({ id, label: id }));

test('any kind of question can be set to ask, always or never', () => {
  const answers = ['ask', 'always', 'never'].map((order) =>
    standingAnswer(withOrder({}, order, 'brace'), question('brace')),
  );
  expect(answers).toEqual([undefined, 'yes', 'no']);
});

test('where there is no plain yes, always takes the advice', () => {
  expect(standingAnswer({ push: 'always' }, question('push', PICKS, 'strain'))).toBe('strain');
  expect(standingAnswer({ push: 'never' }, question('push', PICKS, 'strain'))).toBe('no');
});

test('a last stand is always asked, and nothing is shipped as never', () => {
  expect(standingAnswer({ 'last-stand': 'always' }, question('last-stand'))).toBeUndefined();
  expect(Object.values(DEFAULT_PROMPTS)).not.toContain('never');
});
