import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/ui/terminal/cells.ts';
import { Display } from '../../src/ui/terminal/display.ts';
import { Row } from '../../src/ui/terminal/row.ts';
import { FakeTerminal } from '../support/terminal.ts';

const [COLUMNS, ROWS] = [40, 9];

const rowsOf = (lines) =>
  lines.map((line) => {
    const row = new Row(COLUMNS);
    row.write(line, 0, 0, COLUMNS);
    return row;
  });

const looksOf = (terminal) =>
  terminal.lines.map((_, y) =>
    Array.from({ length: COLUMNS }, (_, x) => {
      const cell = terminal.cell(x, y);
      const attributes = [cell.isBold(), cell.isDim(), cell.isInverse(), cell.isUnderline()].map(Boolean);
      return [cell.getChars().trim(), cell.getFgColor(), cell.getBgColor(), attributes].join();
    }).join(' '),
  );

const piece = fc
  .tuple(
    fc.subarray(['1', '2', '4', '7', '31', '38;5;200', '48;5;23', '48;2;1;2;3'], { maxLength: 3 }),
    fc.constantFrom('a', 'ab', 'a b', '─•', '林', ' ', '   ', ' '.repeat(7), ' '.repeat(14)),
  )
  .map(([codes, text]) => `${codes.map((code) => `\x1b[${code}m`).join('')}${text}\x1b[0m`);
const line = fc
  .array(piece, { maxLength: 12 })
  .map((pieces) => pieces.join(''))
  .filter((text) => cellsOf(text).chars.length <= COLUMNS);
const change = fc.record({
  top: fc.nat(2),
  bottom: fc.integer({ min: 6, max: ROWS - 1 }),
  by: fc.integer({ min: -3, max: 3 }),
  edits: fc.array(fc.tuple(fc.nat(ROWS - 1), line), { maxLength: 4 }),
});

test('whatever changes or scrolls, the terminal ends up looking as if the frame had been printed whole', async () => {
  const first = fc.array(line, { minLength: ROWS, maxLength: ROWS });
  const property = fc.asyncProperty(first, fc.array(change, { minLength: 4 }), async (start, changes) => {
    const [ours, whole] = [0, 1].map(() => new FakeTerminal({ columns: COLUMNS, rows: ROWS }));
    const display = new Display();
    let lines = start;
    for (const terminal of [ours, whole]) terminal.output.write('\x1b[?7l');
    for (const { top, bottom, by, edits } of changes) {
      lines = lines.map((text, y, before) => (y >= top && y <= bottom ? (before[y + by] ?? '') : text));
      for (const [y, text] of edits) lines[y] = text;
      ours.output.write(display.show(rowsOf(lines), COLUMNS));
      whole.output.write(`\x1b[2J\x1b[H${lines.join('\r\n')}`);
      await Promise.all([ours.settle(), whole.settle()]);
      expect(looksOf(ours)).toEqual(looksOf(whole));
    }
  });
  await fc.assert(property, { seed: 9, numRuns: 20 });
});

function sentFor(before, after) {
  const display = new Display();
  display.show(rowsOf(before), COLUMNS);
  return display.show(rowsOf(after), COLUMNS);
}

test('rows that have only moved are scrolled, and not sent again', () => {
  const rows = ['one', 'two', 'three', 'four', 'five', 'six'];
  const sent = sentFor(['head', ...rows, 'foot'], ['head', ...rows.slice(1), 'seven', 'foot']);
  expect(sent).toContain('seven');
  expect(sent).not.toMatch(/head|three|foot/);
});

test('a long blank is erased, and not typed', () => {
  expect(sentFor(['a long line of words'], ['a'])).toBe('\x1b[1;3H\x1b[K');
  expect(sentFor(['a long line of words'], ['a              words'])).toBe('\x1b[1;3H\x1b[12X');
});
