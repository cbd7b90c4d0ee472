import { entry } from '../../content/content.ts';
import type { SceneCheck, SceneOption } from '../../content/schema/story.ts';
import { favourFits, type Task } from '../../pilot/checks.ts';
import type { Favour, Pilot } from '../../pilot/pilot.ts';
import type { Ruling, Staging } from '../campaign.ts';
import type { Gm } from '../gm.ts';
import { holds, memoryOf } from './conditions.ts';
import { oddsOf } from './odds.ts';

/** A written option, or a typed one, whose check lists no items. */
export interface Way extends Omit<SceneOption, 'check'> {
  readonly check?: Task & Pick<SceneCheck, 'mech' | 'opposed' | 'dangerous' | 'lethal'>;
}

export const isDangerous = ({ check }: Way) => !!(check?.dangerous || check?.lethal);

/** One pilot trying one way, with whatever favours they call in. */
export interface Attempt {
  readonly way: Way;
  readonly pilot: Pilot;
  readonly spent: readonly Favour[];
}

/** More would only lengthen the list: a third d6 adds little. */
const FAVOURS_OFFERED = 2;

export function improvisedWay(gm: Gm, staging: Staging, { words, field, approach }: Ruling): Way {
  const { success, failure, ...risk } = entry(gm.content, 'scenes', staging.id).improvised;
  return { id: 'accept', label: words, check: { ...risk, field, approach }, success, failure };
}

function qualifies(gm: Gm, pilot: Pilot, { needs = {}, by }: Way): boolean {
  const { background, trait, item, bond, asset, flag } = needs;
  return (
    (by !== 'pilot' || pilot === gm.leader) &&
    (!background || pilot.background === background) &&
    (!trait || pilot.traits.some(({ id, checked }) => id === trait && !checked)) &&
    (!item || pilot.items.some(({ id }) => id === item)) &&
    holds(gm, 'bond', bond) &&
    holds(gm, 'asset', asset) &&
    (!flag || !!memoryOf(gm, flag))
  );
}

/** Everybody who may try it, with each set of favours that they could spend on it. */
export function attemptsAt(gm: Gm, staging: Staging, way: Way): Attempt[] {
  const { check } = way;
  const pilots = (way.by === 'mate' && staging.mate ? [staging.mate] : staging.party).map((id) =>
    gm.pilot(id),
  );
  const favours = gm.campaign.favours
    .filter((favour) => check && favourFits(favour, check))
    .slice(0, FAVOURS_OFFERED);
  const sets = favours.reduce<Favour[][]>(
    (all, favour) => all.concat(all.map((set) => [...set, favour])),
    [[]],
  );
  return pilots
    .filter((pilot) => qualifies(gm, pilot, way))
    .flatMap((pilot) =>
      (oddsOf(gm, { way, pilot, spent: [] }).sure ? [[]] : sets).map((spent) => ({ way, pilot, spent })),
    )
    .filter((attempt) => !gm.rules.parts.recast || wastesNothing(gm, attempt));
}

/** Where Accuracy does not add up, a favour may buy nothing. */
const wastesNothing = (gm: Gm, attempt: Attempt) =>
  attempt.spent.every((favour) => {
    const spent = attempt.spent.filter((other) => other !== favour);
    return oddsOf(gm, { ...attempt, spent }).chance < oddsOf(gm, attempt).chance;
  });
