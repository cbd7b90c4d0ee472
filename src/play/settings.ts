import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LowSync } from 'lowdb';
import { JSONFileSync } from 'lowdb/node';
import { ifPossible } from '../saves/disk.ts';
import { savesFolder } from '../saves/folder.ts';

import { DEFAULT_PROMPTS, isKindOfQuestion, type Prompts, STANDING_ORDERS } from './prompts.ts';

export const SPEEDS = ['normal', 'fast', 'off', 'slow'] as const;

export const THEMES = ['full', 'colour-blind', 'terminal', 'none'] as const;
export type Theme = (typeof THEMES)[number];

/** Two different printable characters. Digits number the menus, so they stay where they are. */
export const isSwappable = (pair: unknown): pair is string =>
  typeof pair === 'string' && /^([!-/:-~])(?!\1)[!-/:-~]$/.test(pair);

export interface Settings {
  theme: Theme;
  /** Pairs of keys that do each other's work. */
  swaps: readonly string[];
  animation: (typeof SPEEDS)[number];
  ascii: boolean;
  mouse: boolean;
  /** Whether to show tips, and those that have been shown. */
  tips: boolean;
  learnt: readonly string[];
  prompts: Prompts;
  /** The squadmates that the AI plays, in the game of this seed. */
  handedOver: { readonly seed: string; readonly pilots: readonly string[] };
}

/** No slot can have this name, as it starts with a dot. */
const store = () =>
  new LowSync<Partial<Settings>>(new JSONFileSync(join(savesFolder(), '.settings.json')), {});

/** Settings are a convenience: whatever cannot be read falls back to its default. */
export function loadSettings(): Settings {
  const db = store();
  ifPossible(() => db.read());
  const { theme, swaps, animation, ascii, mouse, tips, learnt, prompts, handedOver } = db.data ?? {};
  const orders = Object.entries(prompts ?? {}).filter(
    ([kind, order]) => isKindOfQuestion(kind) && STANDING_ORDERS.includes(order),
  );
  return {
    theme: THEMES.find((known) => known === theme) ?? 'full',
    swaps: Array.isArray(swaps) ? swaps.filter(isSwappable) : [],
    animation: SPEEDS.find((speed) => speed === animation) ?? 'normal',
    ascii: ascii === true,
    mouse: mouse !== false,
    tips: tips !== false,
    learnt: Array.isArray(learnt) ? learnt : [],
    prompts: { ...DEFAULT_PROMPTS, ...Object.fromEntries(orders) },
    handedOver: Array.isArray(handedOver?.pilots) ? handedOver : { seed: '', pilots: [] },
  };
}

/** False if the folder cannot be written; the settings then last until the game is closed. */
export function keepSettings(settings: Settings): boolean {
  try {
    mkdirSync(savesFolder(), { recursive: true });
    Object.assign(store(), { data: settings }).write();
    return true;
  } catch {
    return false;
  }
}
