import { copy } from '../../basics/copy.ts';
import { sum } from '../../basics/lists.ts';
import { same } from '../../basics/same.ts';
import { listed } from '../../basics/text.ts';
import { entries } from '../../content/content.ts';
import { glossesOf } from '../../effects/rulebook.ts';
import { showBase } from '../../gm/flow.ts';
import type { Gm } from '../../gm/gm.ts';
import {
  pointsLeft,
  UPGRADE_KINDS,
  type Upgrade,
  upgraded,
  upgradeFault,
  upgradesOf,
} from '../../mech/levels.ts';
import { inKit } from '../../mech/loadout.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import { back, type Description, type Move, move } from '../choice.ts';
import { courseMove, coursesOf } from './courses.ts';
import { changes, describeFrame, describeUpgrade } from './describe.ts';
import { mountMoves, refit, systemMoves } from './refits.ts';
import { suggestions } from './suggestions.ts';

export const pointsToSpend = (pilot: Pilot) => sum(Object.values(pointsLeft(pilot)), (points) => points);

/** Adds what the modules in play make of a frame, a skill's rank or a core module. */
function glossed(gm: Gm, kind: string | undefined, about: Description): Description {
  const name = about.heading ?? about.label;
  const notes = glossesOf(gm.rules).filter((gloss) => gloss.kind === kind && gloss.name === name);
  const [first = '', ...rest] = about.details ?? [];
  return notes.length ? { ...about, details: [first, ...notes.map(({ text }) => text), ...rest] } : about;
}

const PAGE_KINDS: Partial<Record<Upgrade['kind'], string>> = { skill: 'skill rank', core: 'core module' };

export function openHangar(gm: Gm, pilot: Pilot): void {
  gm.show({ at: 'hangar', pilot: pilot.id, entered: copy(pilot) }, `Hangar: ${pilot.callsign}`, []);
}

export function hangarMoves(gm: Gm, pilot: Pilot, entered: Pilot): Move[] {
  const { content } = gm;
  const suggested = suggestions(gm, pilot);
  const about = () => ({
    label: 'Take the suggested level-up',
    details: [`${listed(suggested.names())}.`, ...changes(content, pilot, suggested.pilot)],
  });
  const blocked = suggested.pilot === pilot ? 'no points to spend' : undefined;
  return [
    move('suggest', 'suggest', about, () => Object.assign(pilot, suggested.pilot), { blocked, worth: 2 }),
    ...UPGRADE_KINDS.flatMap((kind) => upgradesOf(content, kind)).map((upgrade) =>
      move(
        `${upgrade.kind}.${upgrade.id}`,
        upgrade.kind,
        () => glossed(gm, PAGE_KINDS[upgrade.kind], describeUpgrade(content, pilot, upgrade)),
        () => Object.assign(pilot, upgraded(pilot, upgrade)),
        {
          blocked: upgradeFault(content, pilot, upgrade),
        },
      ),
    ),
    ...coursesOf(gm).map((course) => courseMove(pilot, course)),
    ...entries(content, 'frames').map((frame) =>
      refit(gm, pilot, `kit.${frame.id}`, 'frame', inKit(content, frame.id), () => ({
        ...glossed(gm, 'frame', describeFrame(frame)),
        label: `${frame.name}, in its kit`,
        aside: frame.id === pilot.frame ? 'flying now' : undefined,
      })),
    ),
    ...pilot.loadout.mounts.flatMap((_, index) => mountMoves(gm, pilot, index)),
    ...systemMoves(gm, pilot),
    move('done', 'continue', 'Leave the hangar', () => showBase(gm), { worth: 1 }),
    ...(same(pilot, entered)
      ? []
      : [back(() => Object.assign(pilot, copy(entered)), 'Undo every change since coming in')]),
  ];
}
