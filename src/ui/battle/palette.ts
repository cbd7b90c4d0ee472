import type { TerrainCode } from '../../board/terrain.ts';
import type { Biome } from '../../content/vocabulary.ts';
import {
  bold,
  colourCount,
  colourScheme,
  inverse,
  isGreenless,
  mix,
  named,
  type Paint,
  painted,
  underline,
} from '../theme.ts';

interface Palette {
  readonly ground: string;
  readonly dust: string;
  readonly stone: string;
  readonly cover: string;
  readonly water: string;
  readonly growth: string;
  readonly hazard: string;
}

const PALETTES: Record<Biome, Palette> = {
  city: {
    ground: '#1c1f24',
    dust: '#565c66',
    stone: '#8d939e',
    cover: '#b0a184',
    water: '#3f7fbf',
    growth: '#5c9a55',
    hazard: '#ff8c3a',
  },
  trenches: {
    ground: '#241d14',
    dust: '#6b5a40',
    stone: '#8c8578',
    cover: '#b59a62',
    water: '#5d8291',
    growth: '#858f4a',
    hazard: '#e0763a',
  },
  hangar: {
    ground: '#171d20',
    dust: '#4d5f66',
    stone: '#73909c',
    cover: '#d0a43c',
    water: '#4d6fa8',
    growth: '#8fa3a8',
    hazard: '#ff6a3d',
  },
  hull: {
    ground: '#1b1b2a',
    dust: '#585878',
    stone: '#a9aecb',
    cover: '#8fa6d6',
    water: '#62b4d8',
    growth: '#9d8fd0',
    hazard: '#ff5fa0',
  },
  marsh: {
    ground: '#141f16',
    dust: '#47634a',
    stone: '#87907c',
    cover: '#a8935f',
    water: '#3a93a5',
    growth: '#69b04c',
    hazard: '#c8d23a',
  },
  badlands: {
    ground: '#2b1a13',
    dust: '#7d5238',
    stone: '#b3714a',
    cover: '#d1aa78',
    water: '#4f8fb0',
    growth: '#93984a',
    hazard: '#ffb52e',
  },
};

/** Each terrain's two characters, and the part of the palette that colours them. */
export const TILES: Record<TerrainCode, readonly [glyph: string, colour: keyof Palette]> = {
  '.': ['. ', 'dust'],
  _: ['· ', 'stone'],
  '=': ['══', 'cover'],
  '~': ['~~', 'water'],
  '%': [",'", 'stone'],
  '"': ['""', 'growth'],
  '^': ['^^', 'hazard'],
  l: ['░░', 'cover'],
  h: ['▒▒', 'cover'],
  r: ['▓▓', 'cover'],
  w: ['xx', 'cover'],
  '#': ['██', 'stone'],
  '+': ['++', 'cover'],
  '/': ['/]', 'cover'],
  X: ['██', 'dust'],
  ':': ['  ', 'ground'],
};

/** What is drawn over terrain: colours for a rich terminal, and a style for a poor one. */
const INKS = {
  reach: { fore: '#7fd8ff', tint: '#1f78a8', share: 0.42, plain: named('cyan') },
  boost: { fore: '#5f93ad', tint: '#1f78a8', share: 0.14, plain: named('blue') },
  path: { fore: '#ffffff', tint: '#2fa8e0', share: 0.7, plain: bold },
  range: { fore: '#e8cf7a', tint: '#b89a2a', share: 0.2, plain: named('yellow') },
  fire: {
    fore: '#ffe28a',
    tint: '#d8a020',
    share: 0.5,
    plain: (text: string) => bold(named('yellow')(text)),
  },
  threat: { fore: '#ff8070', tint: '#c02a20', share: 0.3, plain: named('red') },
  goal: {
    fore: '#f0a8ff',
    tint: '#9a3ab8',
    share: 0.42,
    plain: (text: string) => bold(named('magenta')(text)),
  },
  smoke: { fore: '#c8c8c8', tint: '#909090', share: 0.35, plain: named('gray') },
  ours: { fore: '#8fe8c8', tint: '#1f9070', share: 0.3, plain: named('green') },
  squad: {
    fore: '#001018',
    tint: '#48c0e8',
    share: 1,
    plain: (text: string) => inverse(named('cyan')(text)),
  },
  acting: {
    fore: '#001018',
    tint: '#c8f4ff',
    share: 1,
    plain: (text: string) => inverse(bold(named('cyan')(text))),
  },
  spent: { fore: '#c8e4f0', tint: '#28607a', share: 1, plain: named('cyan') },
  enemy: { fore: '#ffffff', tint: '#b82c28', share: 1, plain: (text: string) => bold(named('red')(text)) },
  target: {
    fore: '#ffffff',
    tint: '#9a3ab8',
    share: 1,
    plain: (text: string) => bold(named('magenta')(text)),
  },
  fallen: { fore: '#a0a0a0', tint: '#3a3a3a', share: 1, plain: named('gray') },
  harm: { fore: '#400000', tint: '#ffffff', share: 1, plain: (text: string) => inverse(named('red')(text)) },
  cursor: {
    fore: '#181000',
    tint: '#ffd84a',
    share: 1,
    plain: (text: string) => inverse(underline(bold(named('yellow')(text)))),
  },
} satisfies Record<string, { fore: string; tint: string; share: number; plain: Paint }>;

export type Ink = keyof typeof INKS;

const PLAIN_COLOURS: Record<keyof Palette, Paint> = {
  ground: named('gray'),
  dust: named('gray'),
  stone: (text) => text,
  cover: named('yellow'),
  water: named('blue'),
  growth: named('green'),
  hazard: named('red'),
};

function backdrop(palette: Palette, code: TerrainCode, level: number): string {
  if (code === ':') return '#000000';
  const ground =
    code === '~'
      ? mix(palette.ground, palette.water, 0.25)
      : code === '_'
        ? mix(palette.ground, palette.stone, 0.07)
        : palette.ground;
  return mix(ground, palette.stone, level * 0.2);
}

const EDGE = '#f0e6c0';

const tiles = new Map<string, string>();

/** One map cell. With `tintOnly` the terrain keeps its own colour under the ink. */
export function tile(
  biome: Biome,
  code: TerrainCode,
  level: number,
  text: string,
  ink?: Ink,
  tintOnly = false,
  { shaded = false, edge = false } = {},
): string {
  const key = `${biome}${code}${level}${text}${ink}${tintOnly}${shaded}${edge}${colourScheme()}`;
  let drawn = tiles.get(key);
  if (drawn !== undefined) return drawn;
  const palette = PALETTES[biome];
  const colour = TILES[code][1];
  // Green ground against red is the one pair on the map that colour alone would tell apart.
  const over = ink && INKS[ink === 'ours' && isGreenless() ? 'range' : ink];
  const plain = backdrop(palette, code, level);
  const back = shaded ? mix(plain, palette.cover, 0.09) : plain;
  if (colourCount() < 256 && edge) drawn = text;
  else if (colourCount() < 256) drawn = (over && !tintOnly ? over.plain : PLAIN_COLOURS[colour])(text);
  else {
    const own = code === '_' ? palette.dust : mix(palette[colour], '#ffffff', level * 0.15);
    drawn = painted(
      text,
      edge ? EDGE : over && !tintOnly ? over.fore : own,
      // A sign has one colour whatever is under it. A bare tint must still show the ground.
      over ? mix(tintOnly ? back : palette.ground, over.tint, over.share) : back,
    );
  }
  tiles.set(key, drawn);
  return drawn;
}
