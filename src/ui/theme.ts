import { Chalk } from 'chalk';
import type { Theme } from '../play/settings.ts';

export type Paint = (text: string) => string;

/** Weight and inverse are always used; colour only as far as the terminal and the player allow. */
const chalk = new Chalk({ level: 1 });
let colours = 16;

let greenless = false;
let scheme = '';

const MOST_BITS: Record<Theme, number> = { full: 24, 'colour-blind': 24, terminal: 4, none: 1 };

/** `bits` is the terminal's depth, as Node reports it: 1 means no colour. */
export function setColours(bits: number, theme: Theme): void {
  const depth = Math.min(bits, MOST_BITS[theme]);
  colours = depth > 1 ? 2 ** depth : 0;
  chalk.level = depth >= 24 ? 3 : depth >= 8 ? 2 : 1;
  greenless = theme === 'colour-blind';
  scheme = `${colours} ${greenless}`;
}

export const colourCount = () => colours;
/** Text that was painted under another scheme must be painted again. */
export const colourScheme = () => scheme;
export const isGreenless = () => greenless;

type Named = 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'gray' | 'white';

/** Text takes the terminal's own palette and background, so that it reads on dark and light alike. */
export const named =
  (colour: Named): Paint =>
  (text) =>
    colours ? chalk[greenless && colour === 'green' ? 'blueBright' : colour](text) : text;

export const bold: Paint = (text) => chalk.bold(text);
export const inverse: Paint = (text) => chalk.inverse(text);
export const underline: Paint = (text) => chalk.underline(text);
/** A middle grey, where there is one: some palettes make bright black all but invisible. */
export const quiet: Paint = (text) => (colours >= 256 ? chalk.ansi256(244)(text) : named('gray')(text));
export const good = named('green');
export const bad = named('red');
export const accent = named('cyan');
export const special = named('magenta');

const channels = (hex: string) =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)) as [number, number, number];
const CUBE = [0, 95, 135, 175, 215, 255];

/** The nearest of the 256 colours. Chalk's own rounding turns dark tints bright. */
function nearest256(hex: string): number {
  const rgb = channels(hex);
  const steps = rgb.map((value) =>
    CUBE.reduce(
      (near, level, index) => (Math.abs(level - value) < Math.abs((CUBE[near] ?? 0) - value) ? index : near),
      0,
    ),
  );
  const grey = Math.max(0, Math.min(23, Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10)));
  const error = (level: (index: number) => number) =>
    rgb.reduce((total, value, index) => total + (value - level(index)) ** 2, 0);
  const cube = steps.reduce((code, step) => code * 6 + step, 0) + 16;
  return error(() => 8 + grey * 10) < error((index) => CUBE[steps[index] ?? 0] ?? 0) ? 232 + grey : cube;
}

/** The map paints both its layers. It needs 256 colours or more. */
export function painted(text: string, fore: string, back: string): string {
  return chalk.level > 2
    ? chalk.hex(fore).bgHex(back)(text)
    : chalk.ansi256(nearest256(fore)).bgAnsi256(nearest256(back))(text);
}

/** A colour part of the way to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return `#${channels(from)
    .map((value, index) =>
      Math.round(value + ((target[index] ?? 0) - value) * share)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}
