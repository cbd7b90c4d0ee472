import { type Battle, createBattle } from '../battle/battle.ts';
import { fieldOf } from '../battle/figure.ts';
import { createUnit, has, type Unit, unitWith } from '../battle/unit.ts';
import { drawBoard } from '../board/board.ts';
import { openStream } from '../dice/dice.ts';
import { buildMech, buildSuit, skillKeys } from '../mech/build.ts';
import { isAlive, type Pilot } from '../pilot/pilot.ts';
import type { Gm } from './gm.ts';
import { tagOf } from './people.ts';

const identityOf = (gm: Gm, pilot: Pilot) =>
  ({
    id: pilot.id,
    name: pilot.callsign,
    tag: tagOf(pilot, gm.campaign.crew),
    side: 'squad',
    pilot: pilot.id,
    at: 0,
  }) as const;

/** A pilot's mech has the pilot's own id. */
export const freshMech = (gm: Gm, pilot: Pilot) =>
  createUnit(buildMech(gm.content, pilot), identityOf(gm, pilot));

export const suitOf = (gm: Gm, pilot: Pilot) =>
  createUnit(buildSuit(gm.content, gm.rules.suit, pilot), { ...identityOf(gm, pilot), id: `${pilot.id}s` });

/** Between battles the mechs wait in a battle that never starts, so that the same rules mend and test them. */
export function campFor(gm: Gm, units: Unit[]): Battle {
  const objective = { id: 'rout', text: '', cells: [], units: [], done: 0, needed: 0, rounds: 0 };
  const biome = gm.campaign.mission?.biome ?? 'hangar';
  return createBattle({
    board: drawBoard(['.']),
    biome,
    units,
    objective,
    dice: openStream(gm.setup.seed, `camp-${gm.campaign.seen.length}`),
  });
}

export function setField(gm: Gm, field: Battle | undefined): void {
  gm.campaign.field = field;
  gm.table.emit({ type: 'field', field: field && fieldOf(gm.fight) });
}

/** A mech as it comes off the field: its own pilot back inside, and only lasting harm kept. */
function recovered(gm: Gm, pilot: Pilot, unit: Unit): Unit {
  const state = has(unit, 'overloading')
    ? 'destroyed'
    : unit.state === 'idle' || unit.state === 'gone'
      ? 'active'
      : unit.state;
  return unitWith(unit, {
    ...identityOf(gm, pilot),
    skills: skillKeys(pilot),
    state,
    statuses: unit.statuses.filter((status) => status.ends === 'never'),
    memory: { turn: {}, round: {}, battle: {}, mission: unit.memory.mission },
    acted: false,
    steps: 0,
  });
}

/** Gathers the squad's mechs from wherever they are, or prints new ones. */
export function makeCamp(gm: Gm): void {
  const { campaign, mission } = gm;
  const units = [...(campaign.field?.units ?? []), ...mission.parked];
  const mechs = campaign.crew.filter(isAlive).map((pilot) => {
    const unit = units.find(({ id }) => id === pilot.id);
    return unit ? recovered(gm, pilot, unit) : freshMech(gm, pilot);
  });
  mission.parked = [];
  setField(gm, campFor(gm, mechs));
}
