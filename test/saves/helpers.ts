import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, vi } from 'vitest';
import { Refusal } from '../../src/basics/refusal.ts';
import { DEFAULT_RULES, parseRules } from '../../src/effects/modules/index.ts';
import { Recording } from '../../src/saves/recording.ts';
import { autoplay } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { newGame, saveOf } from '../support/games.ts';

/** A folder for each test, with the saves folder inside it. */
export function scratch() {
  let root = '';
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'cavalry-saves-'));
    vi.stubEnv('CAVALRY_SAVES', join(root, 'slots'));
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true, force: true });
  });
  const path = (...names) => join(root, ...names);
  const write = (data, name = 'file.json') => {
    writeFileSync(
      path(name),
      typeof data === 'string' || Buffer.isBuffer(data) ? data : JSON.stringify(data),
    );
    return path(name);
  };
  return { path, write };
}

export const textIn = (file) => readFileSync(file, 'utf8');

/** Bots play until `stop` says so, or the game ends. */
export function recorded(changes, stop, bot = BOTS.greedy) {
  const recording = new Recording(newGame({ modules: parseRules(DEFAULT_RULES), ...changes }));
  let count = 0;
  for (const entry of autoplay(recording.game, { squad: bot, enemy: BOTS.greedy })) {
    recording.add(entry);
    if (stop(recording.game, ++count)) break;
  }
  return recording;
}

let battle = null;
/** A fresh copy of a save made in the second round of a skirmish. */
export function inBattle() {
  battle ??= recorded({ mode: 'skirmish' }, ({ campaign }) => campaign.field?.round > 1);
  return saveOf(battle);
}

/** The words of the refusal, or nothing if there is none. Any other error is thrown on. */
export function refusalOf(work) {
  try {
    work();
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.message;
  }
}

const JUNK = [null, -1, 0, 1.5, 99, 1e9, '', 'x', 'constructor', '\u001b[2J', true, [], {}, [[]], [null]];

const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

/** Changes, removes or swaps one value somewhere within. */
export function mutate(dice, value) {
  const places = placesIn(value);
  const [owner, key] = dice.pick(places);
  const [otherOwner, otherKey] = dice.pick(places);
  const way = dice.die(4);
  if (way > 1)
    owner[key] = structuredClone(way === 2 ? otherOwner[otherKey] : JUNK[dice.die(JUNK.length) - 1]);
  else if (Array.isArray(owner)) owner.splice(Number(key), 1);
  else delete owner[key];
  return `${key} became ${JSON.stringify(owner[key])?.slice(0, 60)}`;
}
