import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digest } from '../../src/basics/digest.ts';
import { same } from '../../src/basics/same.ts';

test.each([
  [{ a: 1, b: [2, { c: null }] }, { b: [2, { c: null }], a: 1 }, true],
  [{ a: 1, b: undefined }, { a: 1 }, true],
  [{ a: 1 }, { a: 1, b: 2 }, false],
  [{ a: null }, {}, false],
  [[1, 2], [1, 2, 3], false],
  [[], {}, false],
  [{ a: 1 }, { a: '1' }, false],
])('%j and %j are the same: %s', (first, second, alike) => {
  expect([same(first, second), same(second, first)]).toEqual([alike, alike]);
});

test('two values are the same exactly when their digests are', () => {
  const small = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, 1, null),
      fc.array(tie('value'), { maxLength: 1 }),
      fc.dictionary(fc.constantFrom('a', 'constructor'), tie('value')),
    ),
  })).value;
  fc.assert(
    fc.property(small, small, (first, second) => same(first, second) === (digest(first) === digest(second))),
    { seed: 1, numRuns: 2000 },
  );
});
