import { capital, listed, percent, roman, signed } from '../basics/text.ts';
import { INVASION_HEAT, SEARCH_RADIUS } from '../battle/actions/electronics.ts';
import { EJECT_RANGE } from '../battle/actions/on-foot.ts';
import { OVERCHARGE_HEAT } from '../battle/actions/reactor.ts';
import { HELPLESS_EVASION } from '../battle/stats.ts';
import { type Content, entries } from '../content/content.ts';
import { fill } from '../content/slots.ts';
import { MECH_STATS } from '../content/vocabulary.ts';
import { CRITICAL, chanceOf, SUCCESS } from '../dice/check.ts';
import { PRESETS } from '../effects/modules/index.ts';
import { STAT_TEXTS } from '../game/stages/describe.ts';
import { ALARM_CLOCK, GOODWILL_CLOCK, STEALTH_CLOCK } from '../gm/campaign.ts';
import { DIFFICULTIES, LENGTHS } from '../gm/setup.ts';
import { LEVELS_PER_CORE, TOP_STAT } from '../mech/levels.ts';
import { FRAME_RANK, MOUNT_TAKES } from '../mech/loadout.ts';
import { CORE_COMPONENTS, MAX_ARMOR } from '../mech/machine.ts';
import { ITEMS_EACH, TOP_LEVEL, TRAITS_EACH } from '../pilot/pilot.ts';
import { type Article, page } from './article.ts';

const told = <T>(table: Readonly<Record<string, T>>, tell: (key: string, value: T) => string) =>
  Object.entries(table)
    .map(([key, value]) => tell(key, value))
    .join('; ');

const odds = (amount: number) =>
  `${percent(chanceOf({ bonus: 0, reasons: [{ why: '', amount }] }))} at ${signed(amount)}`;

/** What a topic may quote as `{slot}`, so that a figure stands in the code alone. */
const FIGURES: Readonly<Record<string, string>> = {
  success: `${SUCCESS}`,
  critical: `${CRITICAL}`,
  odds: listed([-2, -1, 0, 1, 2].map(odds)),
  'invasion-heat': `${INVASION_HEAT}`,
  'search-radius': `${SEARCH_RADIUS}`,
  'eject-range': `${EJECT_RANGE}`,
  'overcharge-heat': OVERCHARGE_HEAT.join(', then '),
  'helpless-evasion': `${HELPLESS_EVASION}`,
  'most-armor': `${MAX_ARMOR}`,
  components: told(CORE_COMPONENTS, (part, status) => `${part}, ${capital(status)}`),
  mounts: told(MOUNT_TAKES, (mount, takes) => `${mount}, ${takes}`),
  'frame-rank': roman(FRAME_RANK),
  'levels-per-core': `${LEVELS_PER_CORE}`,
  'top-level': `${TOP_LEVEL}`,
  'top-stat': `${TOP_STAT}`,
  traits: `${TRAITS_EACH}`,
  items: `${ITEMS_EACH}`,
  alarm: `-${STEALTH_CLOCK} to ${ALARM_CLOCK}`,
  goodwill: `${GOODWILL_CLOCK}`,
  presets: Object.entries(PRESETS)
    .map(([name, modules]) => `${capital(name)} has ${listed(modules) || 'none'}.`)
    .join(' '),
  lengths: told(
    LENGTHS,
    (name, { missions, clock }) => `${name}, ${missions} missions and clocks of ${clock}`,
  ),
  difficulties: told(DIFFICULTIES, (name, share) => `${name}, ${Math.round(share * 100)}%`),
  ...Object.fromEntries(MECH_STATS.map((stat) => [stat, STAT_TEXTS[stat]])),
};

/** The written pages. */
export const topicPages = (content: Content): Article[] =>
  entries(content, 'topics').map(({ id, kind, name, also, text, more }) =>
    page(
      kind,
      name,
      [text, ...more].map((paragraph) => fill(paragraph, FIGURES)),
      [id, ...also],
    ),
  );
