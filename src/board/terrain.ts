/** 0 none, 1 light, 2 heavy, 3 total. The first three are also the Difficulty that they add. */
export type Cover = 0 | 1 | 2 | 3;
export const TOTAL_COVER = 3;

export interface Terrain {
  readonly name: string;
  readonly cover: Cover;
  /** Movement to enter on foot; 0 if it cannot be entered. */
  readonly cost: 0 | 1 | 2;
  readonly dangerous?: true;
  /** Its cover also hides whoever stands in it. */
  readonly obscures?: true;
  /** Damage that destroys it, and the terrain that is left. */
  readonly breaks?: { readonly hp: number; readonly into: string };
}

/** Keyed by the letter that stands for each in a board. */
export const TERRAIN = {
  '.': { name: 'open ground', cover: 0, cost: 1 },
  _: { name: 'paving', cover: 0, cost: 1 },
  '=': { name: 'bridge', cover: 0, cost: 1, breaks: { hp: 12, into: '~' } },
  '~': { name: 'water', cover: 0, cost: 2 },
  '%': { name: 'rubble', cover: 0, cost: 2 },
  '"': { name: 'thicket', cover: 1, cost: 1, obscures: true, breaks: { hp: 4, into: '.' } },
  '^': { name: 'hazard', cover: 0, cost: 1, dangerous: true },
  l: { name: 'light cover', cover: 1, cost: 2, breaks: { hp: 4, into: '.' } },
  h: { name: 'heavy cover', cover: 2, cost: 0, breaks: { hp: 8, into: '%' } },
  r: { name: 'reinforced cover', cover: 2, cost: 0, breaks: { hp: 14, into: '%' } },
  w: { name: 'wreck', cover: 2, cost: 2, breaks: { hp: 8, into: '%' } },
  '#': { name: 'wall', cover: 3, cost: 0, breaks: { hp: 10, into: '%' } },
  '+': { name: 'closed door', cover: 3, cost: 0, breaks: { hp: 6, into: '%' } },
  '/': { name: 'open door', cover: 0, cost: 1 },
  X: { name: 'solid rock', cover: 3, cost: 0 },
  ':': { name: 'chasm', cover: 0, cost: 0 },
} as const satisfies Record<string, Terrain>;

export type TerrainCode = keyof typeof TERRAIN;
export const TERRAIN_CODES = Object.keys(TERRAIN) as TerrainCode[];
export const COVER_NAMES = ['no cover', 'light cover', 'heavy cover', 'total cover'] as const;

const uniform = ({ name, cover, cost, dangerous, obscures, breaks }: Terrain): Terrain => ({
  name,
  cover,
  cost,
  dangerous,
  obscures,
  breaks,
});

const ROCK = uniform(TERRAIN.X);
const BY_LETTER = Array.from({ length: 128 }, () => ROCK);
for (const code of TERRAIN_CODES) BY_LETTER[code.charCodeAt(0)] = uniform(TERRAIN[code]);

/** By its letter's character code, which is far quicker than by the letter. */
export const terrainOfLetter = (letter: number) => BY_LETTER[letter] ?? ROCK;
