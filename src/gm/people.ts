import { capital } from '../basics/text.ts';
import { type Content, entries, entry } from '../content/content.ts';
import type { ReadyMade } from '../content/schema/pilots.ts';
import { keysOf, PRONOUNS } from '../content/vocabulary.ts';
import type { Dice } from '../dice/dice.ts';
import { untrained } from '../mech/build.ts';
import { withSuggestions } from '../mech/levels.ts';
import { FRAME_RANK, inKit } from '../mech/loadout.ts';
import { ITEMS_EACH, type Pilot, stockItem, stockTrait } from '../pilot/pilot.ts';

export const drawFrom = (content: Content, dice: Dice, pool: string) =>
  dice.pick(entry(content, 'pools', pool).entries);

export const drawName = (content: Content, dice: Dice) =>
  `${drawFrom(content, dice, 'given-names')} ${drawFrom(content, dice, 'family-names')}`;

/** The frames that a pilot with no licence can take. */
export const startingFrames = (content: Content) =>
  entries(content, 'frames').filter((frame) => frame.maker === 'gms' || frame.loaned);

/** A pilot to whom nothing has happened yet. */
export const newcomer = () => ({
  expertise: [],
  feelings: [],
  collateral: [],
  strain: 0,
  fate: 'ready' as const,
  ...untrained(),
});

/** Somebody with a past and no training, unlike the others in frame, background and initial. */
export function drawPilot(content: Content, dice: Dice, id: string, others: readonly Pilot[] = []): Pilot {
  const unlike = <T>(options: readonly T[], taken: (option: T, other: Pilot) => boolean) => {
    const free = options.filter((option) => !others.some((other) => taken(option, other)));
    return dice.pick(free.length ? free : options);
  };
  const background = unlike(entries(content, 'backgrounds'), (one, other) => one.id === other.background);
  const traits = (complicating: boolean) =>
    entries(content, 'traits').filter((trait) => !!trait.complicating === complicating);
  return {
    id,
    name: drawName(content, dice),
    callsign: unlike(
      entry(content, 'pools', 'callsigns').entries,
      (one, other) => one[0] === other.callsign[0],
    ),
    pronoun: dice.pick(keysOf(PRONOUNS)),
    look: drawFrom(content, dice, 'looks'),
    story: background.answer,
    affiliation: drawFrom(content, dice, 'affiliations'),
    background: background.id,
    traits: [...dice.draw(traits(false), 2), dice.pick(traits(true))].map((trait) =>
      stockTrait(content, trait.id),
    ),
    items: dice.draw(Object.keys(content.items), ITEMS_EACH).map((item) => stockItem(content, item)),
    ...newcomer(),
    ...inKit(content, unlike(startingFrames(content), (one, other) => one.id === other.frame).id),
  };
}

/** Raises a pilot to a level and spends the points. Level 0's are spent first, as they would have been. */
export const trained = (content: Content, pilot: Pilot, level: number) =>
  withSuggestions(content, { ...withSuggestions(content, pilot), level });

export function readyMadePilot(content: Content, sheet: ReadyMade, id: string): Pilot {
  const { name, callsign, pronoun, look, story, background } = sheet;
  const blank = newcomer();
  return {
    id,
    name,
    callsign,
    pronoun,
    look,
    story,
    affiliation: '',
    background,
    traits: sheet.traits.map((trait) => stockTrait(content, trait)),
    items: sheet.items.map((item) => stockItem(content, item)),
    ...blank,
    stats: { ...blank.stats, ...sheet.stats },
    skills: Object.fromEntries(sheet.skills.map((skill) => [skill, 1])),
    ...inKit(content, sheet.frame),
  };
}

/** A whole pilot in a licensed frame, in its kit. */
export function acePilot(content: Content, dice: Dice, id: string, frame: string, level: number): Pilot {
  const licences = entry(content, 'frames', frame).maker === 'gms' ? {} : { [frame]: FRAME_RANK };
  const pilot = { ...drawPilot(content, dice, id), ...inKit(content, frame), licences };
  return trained(content, pilot, Math.max(FRAME_RANK, level));
}

/** The first two letters of a callsign, where they fit a map cell and nobody else has them. */
export function tagOf(pilot: Pilot, crew: readonly Pilot[]): string {
  const letters = (one: Pilot) =>
    /^[A-Za-z]{2}/.exec(one.callsign.normalize('NFD').replace(/[\p{M} '-]/gu, ''))?.[0];
  const own = letters(pilot);
  const first = crew.find((other) => letters(other)?.toLowerCase() === own?.toLowerCase());
  return own && (first ?? pilot) === pilot ? capital(own.toLowerCase()) : `@${crew.indexOf(pilot) + 1}`;
}
