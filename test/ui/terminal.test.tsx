import { Box, renderToString, Text } from 'ink';
import { beforeEach, expect, test } from 'vitest';
import { newSession } from '../../src/play/open.ts';
import { Terminal } from '../../src/ui/terminal/terminal.ts';
import { Rows } from '../../src/ui/widgets/Rows.tsx';
import { setupOf } from '../support/games.ts';
import { FakeTerminal, freshSaves, openTerminal } from '../support/terminal.ts';

beforeEach(() => {
  freshSaves();
});

const start = async (changes, size, options) =>
  openTerminal({ session: await newSession(setupOf(changes)), ...options }, size);
const skirmish = (size, options) => start({ mode: 'skirmish' }, size, options);

const cellsOf = (terminal) =>
  terminal.lines.flatMap((_, y) =>
    Array.from({ length: 30 }, (_, x) => {
      const cell = terminal.cell(x, y);
      return [
        cell.getChars().trim(),
        cell.getFgColor(),
        cell.getBgColor(),
        !!cell.isBold(),
        !!cell.isInverse(),
      ].join();
    }),
  );

test('the painter draws what stock Ink draws, cell for cell, frame after frame', async () => {
  const frame = (name, colour) => (
    <Box flexDirection="column" width={30} height={8}>
      <Box borderStyle="round" width={20}>
        <Text>{`\x1b[${colour}m${name}\x1b[39m and \x1b[1mbold\x1b[22m words that wrap`}</Text>
      </Box>
      <Rows
        rows={['\x1b[7m\x1b[38;5;200mhanded over whole\x1b[39m\x1b[27m', `\x1b[48;2;1;2;3m${name}\x1b[49m`]}
        width={24}
        indent={2}
      />
      <Box width={11} overflow="hidden">
        <Box width={20} flexShrink={0}>
          <Text>{`\x1b[4mcut off ${name}\x1b[24m`}</Text>
        </Box>
      </Box>
      <Rows rows={['over']} width={4} at={[22, 1]} />
    </Box>
  );
  const ours = new FakeTerminal({ columns: 30, rows: 8 });
  const terminal = new Terminal(ours.input, ours.output);
  terminal.take();
  for (const tree of [frame('林 美玲', 31), frame('Ada', 32), frame('x美玲é', 33)]) {
    terminal.draw(tree);
    const stock = new FakeTerminal({ columns: 30, rows: 8 });
    stock.output.write(renderToString(tree, { columns: 30 }).replaceAll('\n', '\r\n'));
    expect(cellsOf(await ours.settle())).toEqual(cellsOf(await stock.settle()));
  }
  terminal.close();
});

test('keys that arrive in one write all act, in order', async () => {
  const keys = ['\x1b[C', '\x1b[C', '\x1b[A', 'j', 'j', 'j', '\r'];
  const apart = await (await skirmish()).press(...keys);
  const together = await (await skirmish()).press(keys.join(''));
  expect(together.text).toBe(apart.text);
  await Promise.all([apart.quit(), together.quit()]);
});

test('a focus report or a pasted newline leaves nothing stray in a name', async () => {
  const terminal = await start({ quick: false });
  await terminal.press('2', 'Enter', 'Ada', '\x1b[I', '\x1b[O', ' ', '\x1b[200~Lorne\n\x1b[201~');
  expect(terminal.lines[0]).toContain('Name');
  await terminal.press('Enter');
  expect(terminal.text).toMatch(/• Ada Lorne\n/);
  await terminal.quit();
});

test('moving the cursor at 80x24 neither scrolls nor repaints', async () => {
  const terminal = await (await skirmish()).press('Right');
  const before = terminal.written.length;
  await terminal.press('Left');
  expect(terminal.written.slice(before)).not.toMatch(/\n|\[2J|\[[\d;]*r/);
  expect(terminal.emulator.buffer.active.baseY).toBe(0);
  expect(terminal.footer).toContain('? help');
  expect(terminal.lines[0]).toContain('SKIRMISH');
  await terminal.quit();
});

test('a terminal that becomes too small while aiming says so, and then shows the same screen', async () => {
  const terminal = await skirmish();
  for (let turns = 0; !(await terminal.press('a')).footer.includes('Enter fire'); turns++) {
    expect(turns).toBeLessThan(20);
    await terminal.press('A');
  }
  const before = terminal.text;
  await terminal.resize(20, 5);
  expect(terminal.text).toContain('Too small');
  await terminal.press('Enter');
  await terminal.resize(80, 24);
  expect(terminal.text).toBe(before);
  await terminal.quit();
});

test('a pilot named 林 美玲 leaves borders straight', async () => {
  const terminal = await start({ quick: false });
  await terminal.press('2', 'Enter', '林 美玲');
  const top = terminal.lines.findIndex((line) => line.includes('╭'));
  const right = terminal.lines[top].indexOf('╮');
  expect(terminal.lines[top + 1]).toContain('林 美玲');
  expect(terminal.cell(right, top + 1).getChars()).toBe('│');
  await terminal.quit();
});

test('--ascii sends only ASCII, and no colour means none', async () => {
  const terminal = await (await skirmish({ depth: 1 }, { ascii: true })).press('Right', 'Space');
  expect([...terminal.written].filter((char) => char > '~')).toEqual([]);
  expect(terminal.written).not.toMatch(/[[;](3[0-8]|4[0-8]|9[0-7])[;\d]*m/);
  expect(terminal.text).not.toContain('??');
  await terminal.quit();
});

test('leaving gives the terminal back', async () => {
  const terminal = await openTerminal();
  expect(terminal.emulator.buffer.active.type).toBe('alternate');
  await terminal.press('q');
  await terminal.finished;
  expect((await terminal.settle()).emulator.buffer.active.type).toBe('normal');
});
