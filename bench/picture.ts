import { writeFileSync } from 'node:fs';
import { inBattle } from '../src/game/choices.ts';
import { gmOf } from '../src/game/game.ts';
import { Emulator, type Run } from './emulator.ts';
import { fakeOutput, openScreens, playUntil, sessionOf, useScratchSaves } from './stage.ts';

/** Draws docs/battle.svg from the real screens. */

const [COLUMNS, ROWS, WIDTH, HEIGHT] = [80, 24, 9, 18];
const [INK, PAPER] = ['#d0d0d0', '#101014'];
const PALETTE: Record<number, string> = {
  1: '#f05a50',
  2: '#3cc880',
  3: '#e5d030',
  5: '#d070d8',
  6: '#38b8dc',
  244: '#808080',
};

const colour = (code: number, fallback: string) =>
  code < 0 ? fallback : (PALETTE[code] ?? `#${code.toString(16).padStart(6, '0')}`);

function shapes({ text, column, fore, back, bold, inverse }: Run, row: number): string {
  const [front, behind] = [colour(fore, INK), colour(back, PAPER)];
  const [x, y, width] = [column * WIDTH, row * HEIGHT, text.length * WIDTH];
  const ground =
    inverse || back >= 0
      ? `<rect x="${x}" y="${y}" width="${width}" height="${HEIGHT}" fill="${inverse ? front : behind}"/>`
      : '';
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const style = `fill="${inverse ? behind : front}"${bold ? ' font-weight="bold"' : ''}`;
  return (
    ground +
    (text.trim() ? `<text x="${x}" y="${y + 14}" textLength="${width}" ${style}>${escaped}</text>` : '')
  );
}

useScratchSaves();
const session = await sessionOf({ mode: 'mission', seed: 'picture' });
playUntil(
  session,
  (game) =>
    inBattle(game) &&
    !game.pending &&
    game.campaign.field?.round === 2 &&
    gmOf(game).fight.battle.turn?.begun === false,
);
let written = '';
const screens = await openScreens(
  session,
  fakeOutput(COLUMNS, ROWS, 24, (text) => {
    written += text;
  }),
);
await screens.press('\x1b[C');
const rows = await new Emulator(COLUMNS, ROWS).after(written);
await screens.close();
const size = `width="${COLUMNS * WIDTH}" height="${ROWS * HEIGHT}"`;
writeFileSync(
  'docs/battle.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" xml:space="preserve" shape-rendering="crispEdges">
<rect ${size} fill="${PAPER}"/>
${rows.map((runs, row) => runs.map((run) => shapes(run, row)).join('')).join('\n')}
</svg>\n`,
);
