import { content as builtIn } from '#content';
import { digest } from '../basics/digest.ts';
import type { Rules } from '../battle/rules.ts';
import type { Content } from '../content/content.ts';
import { keysOf } from '../content/vocabulary.ts';
import type { Question, Table } from '../dice/table.ts';
import { modulesNamed } from '../effects/modules/index.ts';
import { createRules } from '../effects/rulebook.ts';
import type { Campaign } from '../gm/campaign.ts';
import { Gm, type StoryEvent } from '../gm/gm.ts';
import { shortSeed } from '../gm/seed.ts';
import type { Setup } from '../gm/setup.ts';
import { createCampaign } from '../gm/world.ts';

export { ENGINE_VERSION, RULES_FINGERPRINT } from '../gm/version.ts';

export interface Command {
  readonly id: string;
  readonly text?: string;
}

/** A command that stopped at a question. It is run again from `before` when the answer comes. */
export interface Pending {
  readonly question: Question;
  readonly before: Campaign;
  readonly command: Command;
  readonly answers: readonly string[];
  /** How many of its events have been told. */
  readonly shown: number;
}

/** A whole game, as plain JSON. */
export interface Game {
  readonly setup: Setup;
  campaign: Campaign;
  pending?: Pending;
}

export function withPack(pack: Partial<Content> = {}): Content {
  const shelves = keysOf(builtIn).map((shelf) => [
    shelf,
    pack[shelf] ? { ...builtIn[shelf], ...pack[shelf] } : builtIn[shelf],
  ]);
  return Object.fromEntries(shelves) as Content;
}

const NO_PACK = {};
const rulebooks = new WeakMap<object, Map<string, Rules>>();

let latest: { pack?: object; modules: readonly string[]; rules: Rules } | undefined;

export function rulesFor({ pack, modules }: Pick<Setup, 'pack' | 'modules'>): Rules {
  // Nearly every call is for the same game as the one before.
  if (latest && latest.pack === pack && latest.modules === modules) return latest.rules;
  const known = rulebooks.get(pack ?? NO_PACK) ?? new Map<string, Rules>();
  const rules = known.get(modules.join()) ?? createRules(withPack(pack), modulesNamed(modules));
  rulebooks.set(pack ?? NO_PACK, known.set(modules.join(), rules));
  latest = { pack, modules, rules };
  return rules;
}

export function createGame(given: Setup): Game {
  const setup = { ...given, seed: shortSeed(given.seed) };
  return { setup, campaign: createCampaign(rulesFor(setup).content, setup) };
}

export const hashOf = ({ campaign, pending }: Game) => digest([campaign, pending?.command, pending?.answers]);

function forbidden(): never {
  throw new Error('Looking at a game must not change it');
}

const ONLOOKER: Table<StoryEvent> = { emit: forbidden, ask: forbidden, dice: forbidden };

/** With no table, the game master can only be consulted. */
export const gmOf = (game: Game, table = ONLOOKER) =>
  new Gm(game.setup, game.campaign, rulesFor(game.setup), table);
