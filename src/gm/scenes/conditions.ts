import type { Scene } from '../../content/schema/story.ts';
import { ACTS, type Fact } from '../../content/vocabulary.ts';
import type { Favour } from '../../pilot/pilot.ts';
import { GOODWILL_CLOCK, isUnderWay, SQUAD_SIZE } from '../campaign.ts';
import type { Gm } from '../gm.ts';
import { isOnBrink } from '../jobs.ts';
import { rivalFacts } from '../rival.ts';

export const memoryOf = (gm: Gm, flag: string | undefined) =>
  gm.campaign.memories.find((memory) => memory.flag === flag);

/** With no id, nothing is asked for. */
export const holds = (gm: Gm, kind: Favour['kind'], id?: string) =>
  !id || gm.campaign.favours.some((favour) => favour.kind === kind && favour.id === id);

export const isLoved = (gm: Gm) => gm.campaign.goodwill >= GOODWILL_CLOCK - 1;
export const isHated = (gm: Gm) => gm.campaign.goodwill <= 1;

/** Which third of the campaign it is, from 1. A single mission has none. */
const actOf = (gm: Gm) =>
  gm.setup.mode === 'campaign'
    ? Math.min(ACTS, 1 + Math.floor(((gm.campaign.record.length + 0.5) * ACTS) / gm.length.missions))
    : 0;

export function factsNow(gm: Gm): Fact[] {
  const { facts, crew, fallen, fronts, mission, rivalry } = gm.campaign;
  const standing: [Fact, boolean][] = [
    // On a rescue, no scene may free the prisoner before the battle does.
    ['captive', crew.some((pilot) => pilot.fate === 'captive') && !(mission?.captive && isUnderWay(mission))],
    // Grief is fresh until the dead pilot's place is filled.
    ['bereaved', fallen.length > 0 && crew.length < SQUAD_SIZE],
    ['alarmed', (mission?.alarm ?? 0) >= 2],
    ['loved', isLoved(gm)],
    ['hated', isHated(gm)],
    ['desperate', fronts.some((_, front) => isOnBrink(gm, front))],
  ];
  return [...facts, ...rivalFacts(rivalry), ...standing.flatMap(([fact, so]) => (so ? [fact] : []))];
}

/** Whether the story so far allows the scene. Whether its people are there is for the casting to say. */
export function fits(gm: Gm, { id, when }: Scene, facts: readonly Fact[]): boolean {
  const { mission, campaign } = gm;
  const anyOf = <T>(wanted: readonly T[], actual: T | undefined) =>
    !wanted.length || wanted.some((one) => one === actual);
  const objective = mission.objectives[Math.min(mission.results.length, mission.objectives.length - 1)];
  return (
    when.facts.every((fact) => facts.includes(fact)) &&
    // News takes time to travel, so nothing comes back in the chapter in which it happened.
    when.flags.every((flag) => (memoryOf(gm, flag)?.at ?? Infinity) < gm.chapter) &&
    !when.unless.some((flag) => memoryOf(gm, flag)) &&
    anyOf(when.biomes, mission.biome) &&
    anyOf(when.objectives, objective) &&
    anyOf(when.conflicts, campaign.world.conflict) &&
    (!when.act || when.act === actOf(gm)) &&
    holds(gm, 'bond', when.bond) &&
    holds(gm, 'asset', when.asset) &&
    !campaign.seen.includes(id)
  );
}
