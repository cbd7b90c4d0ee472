import { digest } from '../basics/digest.ts';
import { sum } from '../basics/lists.ts';
import { Refusal } from '../basics/refusal.ts';
import { type Content, entries, entry } from '../content/content.ts';
import { keysOf } from '../content/vocabulary.ts';
import { MODULE_NAMES, moduleFault } from '../effects/modules/index.ts';
import { isUnderWay } from './campaign.ts';
import { spell, unspell } from './cipher.ts';
import type { Gm } from './gm.ts';
import { SEEDS, seedAt, seedNumber } from './seed.ts';
import { DIFFICULTIES, type Posting, type Setup } from './setup.ts';
import { RULES_FINGERPRINT } from './version.ts';
import { createWorld } from './world.ts';

/** Each has a bit in every code that was ever shared, so the order cannot change. */
export const CODED_MODULES =
  'intents fumbles pushes ground holds stunts dueling boosting cockpit disabling zones'.split(' ');

/** A code is one number, made of these parts, each below its limit. Only a campaign's mission has the last five. */
const LIMITS = {
  version: 1024,
  seed: SEEDS,
  level: 16,
  difficulty: 3,
  modules: 2 ** CODED_MODULES.length,
  number: 16,
  front: 4,
  contract: 128,
  place: 32,
  lastDitch: 2,
};
type Parts = Record<keyof typeof LIMITS, number>;
const [SINGLE, POSTED] = [13, 17];

const versionOf = (rules: string) => Number.parseInt(digest(rules).slice(0, 8), 16) % LIMITS.version;

/** The finale, which has no contract, comes first. */
const contractsOf = (content: Content) => [
  undefined,
  ...entries(content, 'contracts')
    .map(({ id }) => id)
    .sort(),
];

export function writeCode(content: Content, setup: Setup, rules = RULES_FINGERPRINT): string {
  const { seed, level, difficulty, modules, posting } = setup;
  const parts: Partial<Parts> = {
    version: versionOf(rules),
    seed: seedNumber(seed),
    level,
    difficulty: keysOf(DIFFICULTIES).indexOf(difficulty),
    modules: sum(modules, (name) => 2 ** CODED_MODULES.indexOf(name)),
    ...(posting && {
      ...posting,
      contract: contractsOf(content).indexOf(posting.contract),
      lastDitch: posting.lastDitch ? 1 : 0,
    }),
  };
  const number = keysOf(LIMITS).reduceRight(
    (high, part) => high * BigInt(LIMITS[part]) + BigInt(parts[part] ?? 0),
    0n,
  );
  return spell(number, posting ? POSTED : SINGLE);
}

function postingOf(content: Content, seed: string, { number, front, contract, place, lastDitch }: Parts) {
  const contracts = contractsOf(content);
  const { fronts, places } = entry(content, 'conflicts', createWorld(content, seed).conflict);
  const exists = contract < contracts.length && front < fronts.length && place < places.length;
  return exists
    ? { number, front, contract: contracts[contract], place, ...(lastDitch ? { lastDitch: true } : {}) }
    : undefined;
}

/** `stale` says that it was made under another version of the rules, where it may have been another mission. */
export function readCode(content: Content, text: string): { setup: Setup; stale: boolean } {
  let { number: rest, length } = unspell(text, [SINGLE, POSTED]);
  const parts = { ...LIMITS };
  for (const part of keysOf(LIMITS)) {
    parts[part] = Number(rest % BigInt(LIMITS[part]));
    rest /= BigInt(LIMITS[part]);
  }
  const stale = parts.version !== versionOf(RULES_FINGERPRINT);
  const seed = seedAt(parts.seed);
  const named = CODED_MODULES.filter((_, bit) => parts.modules & (1 << bit));
  const posting = length === POSTED ? postingOf(content, seed, parts) : undefined;
  if (rest || moduleFault(named) || (length === POSTED ? !posting : parts.number))
    throw new Refusal(
      `That code names no mission here: ${stale ? 'it was made under another version of the rules, or ' : ''}it is mistyped.`,
    );
  const setup: Setup = {
    mode: 'mission',
    seed,
    length: 'standard',
    level: parts.level,
    quick: false,
    difficulty: keysOf(DIFFICULTIES)[parts.difficulty] ?? 'standard',
    modules: MODULE_NAMES.filter((name) => named.includes(name)),
    ...(posting && { posting }),
  };
  return { setup, stale };
}

function postingUnderWay({ mission, campaign, conflict }: Gm): Posting {
  const { front, contract, place, lastDitch } = mission;
  return {
    number: campaign.record.length - (isUnderWay(mission) ? 0 : 1),
    front,
    contract,
    lastDitch,
    place: contract ? conflict.places.findIndex(({ name }) => name === place) : 0,
  };
}

/** The code of the mission that is ending. A code has no room for a content pack, and a skirmish is no mission. */
export function missionCode(gm: Gm): string | undefined {
  const { setup, content } = gm;
  if (setup.pack || setup.mode === 'skirmish') return undefined;
  if (setup.mode === 'mission') return writeCode(content, setup);
  return writeCode(content, { ...setup, level: gm.leader.level, posting: postingUnderWay(gm) });
}

export function codeNotes(gm: Gm): string[] {
  const code = missionCode(gm);
  return code ? [`Mission code: ${code}`] : [];
}
