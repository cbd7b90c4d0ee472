import type { Outcome } from '../../content/schema/story.ts';
import type { Favour, Pilot } from '../../pilot/pilot.ts';
import { FAVOURS_KEPT, type Staging } from '../campaign.ts';
import { type Gm, person } from '../gm.ts';
import { holds, memoryOf } from './conditions.ts';

/** The one that would lapse to make room for this outcome's: the longest held without being called on. */
export function crowdedOut(gm: Gm, outcome: Outcome, kind: Favour['kind']): Favour | undefined {
  const held = gm.campaign.favours.filter((favour) => favour.kind === kind && favour.id !== outcome.lose);
  return !holds(gm, kind, outcome[kind]?.id) && held.length >= FAVOURS_KEPT ? held[0] : undefined;
}

/** Calling on a favour keeps it fresh. */
export function spendFavours({ campaign }: Gm, spent: readonly Favour[]): void {
  for (const favour of spent) favour.spent = true;
  campaign.favours = [...campaign.favours.filter((favour) => !spent.includes(favour)), ...spent];
}

function changeFavours(gm: Gm, staging: Staging, outcome: Outcome): void {
  const { campaign } = gm;
  campaign.favours = campaign.favours.filter(({ id }) => id !== outcome.lose);
  for (const kind of ['bond', 'asset'] as const) {
    const favour = outcome[kind];
    if (!favour || holds(gm, kind, favour.id)) continue;
    const lapsed = crowdedOut(gm, outcome, kind);
    campaign.favours = [
      ...campaign.favours.filter((held) => held !== lapsed),
      { kind, id: favour.id, name: gm.sayIn(staging, favour.name), fields: [...favour.fields], spent: false },
    ];
  }
}

function changeMemories(gm: Gm, staging: Staging, { remember, settle }: Outcome, pilot: Pilot): void {
  const { memories, fallen } = gm.campaign;
  const owed = memoryOf(gm, settle);
  if (owed) owed.debt = undefined;
  if (!remember || memoryOf(gm, remember.flag)) return;
  const atBase = gm.content.scenes[staging.id]?.slot === 'base';
  memories.push({
    flag: remember.flag,
    text: gm.sayIn(staging, remember.text),
    debt: remember.debt && gm.sayIn(staging, remember.debt),
    at: gm.chapter,
    place: atBase ? 'the base' : gm.mission.place,
    doer: pilot.id,
    mate: staging.mate,
    fallen: person(fallen.at(-1)),
  });
}

function changeRival({ campaign }: Gm, { rival }: Outcome): void {
  const { rivalry } = campaign;
  if (rival === 'spare') rivalry.spared = true;
  else if (rival) rivalry.fate = rival === 'kill' ? 'dead' : 'turned';
  campaign.facts = campaign.facts.filter((fact) => fact !== 'rival-at-mercy');
}

/** All of an outcome that outlasts the mission. */
export function keep(gm: Gm, staging: Staging, outcome: Outcome, pilot: Pilot): void {
  const { expertise, want } = outcome;
  const arc = gm.campaign.arcs[staging.mate ?? ''];
  if (expertise && !pilot.expertise.some(({ name }) => name === expertise.name))
    pilot.expertise.push({ ...expertise });
  if (arc && want) arc.want = want;
  changeFavours(gm, staging, outcome);
  changeMemories(gm, staging, outcome, pilot);
  changeRival(gm, outcome);
}
