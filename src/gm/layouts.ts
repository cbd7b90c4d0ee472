import { times } from '../basics/lists.ts';
import { must } from '../basics/refusal.ts';
import { capital } from '../basics/text.ts';
import type { Objective } from '../battle/battle.ts';
import { createUnit, type Unit } from '../battle/unit.ts';
import { cellsWithin } from '../board/board.ts';
import { type Cell, distance, spot } from '../board/cell.ts';
import type { Content } from '../content/content.ts';
import type { Side } from '../dice/table.ts';
import { lineAcross } from '../effects/objectives/cross.ts';
import { buildClass, type Tier } from '../mech/build.ts';
import type { Deployment } from './deployment.ts';

export interface Ground {
  readonly content: Content;
  readonly deployment: Deployment;
  readonly tier: Tier;
  readonly subject: string;
  /** The enemy's ace, if they are in this battle. */
  readonly ace?: Unit;
}

/** An objective's place on the map. `targets` are new units that it is about. */
export type Layout = Partial<Pick<Objective, 'cells' | 'units' | 'needed' | 'home'>> & { targets?: Unit[] };

const CACHES = 3;
const CONVOY_STOPS = 4;
const LINES = 4;

function setDown(
  ground: Ground,
  id: string,
  side: Side,
  at: Cell,
  name?: string,
  templates?: string[],
): Unit {
  const machine = buildClass(ground.content, id, ground.tier, templates);
  const unit = createUnit(machine, { id: 't1', name: name ?? machine.modelName, tag: '**', side, at });
  ground.deployment.reserve(unit);
  return unit;
}

const nameOf = ({ subject }: Ground) => capital(subject.replace(/^the /, ''));
const clearing = ({ deployment }: Ground, centre: Cell) =>
  cellsWithin(deployment.site.board, spot(centre), 1);

/** One enemy thing at the goal, named for the subject. */
export const structure =
  (id: string, needed: number) =>
  (ground: Ground): Layout => ({
    targets: [setDown(ground, id, 'enemy', ground.deployment.site.goal, nameOf(ground))],
    needed,
  });

export const heldGround = (ground: Ground): Layout => ({
  cells: clearing(ground, ground.deployment.site.goal),
  needed: 3,
});

export function caches({ deployment }: Ground): Layout {
  const cells: Cell[] = [];
  const goal = spot(deployment.site.goal);
  const walk = deployment.paths(1);
  times(CACHES, () => {
    const cell = deployment.claim(1, (body, top) => {
      const apart = Math.min(7, ...cells.map((other) => distance(body, spot(other))));
      const score = apart - Math.abs(distance(body, goal) - 4) - Math.abs(walk.cost(body.at) - 14) / 2;
      return score > top && deployment.isOpenToAll(body) ? score : -100;
    });
    cells.push(cell);
  });
  return { cells, needed: CACHES };
}

export function convoyRoute(ground: Ground): Layout {
  const { landing, exit } = ground.deployment.site;
  const convoy = setDown(ground, 'convoy', 'squad', landing, nameOf(ground));
  const route = ground.deployment.safeRoute(convoy, exit);
  const stop = (index: number) => route[Math.ceil((route.length * (index + 1)) / CONVOY_STOPS) - 1];
  const cells = times(CONVOY_STOPS, (index) => must(stop(index), 'route for the convoy'));
  return { targets: [convoy], cells, needed: CONVOY_STOPS };
}

export function load(ground: Ground): Layout {
  const { goal, landing } = ground.deployment.site;
  ground.deployment.reserve(spot(goal));
  return { cells: [goal], home: clearing(ground, landing), needed: 3 };
}

export function prisonWagon(ground: Ground): Layout {
  const { goal, exit } = ground.deployment.site;
  return { targets: [setDown(ground, 'prison-wagon', 'enemy', goal)], cells: [exit], needed: 5 };
}

export const lines = ({ deployment }: Ground): Layout => ({
  cells: lineAcross(deployment.site.board, 1, LINES),
  needed: LINES,
});

/** The ace fights their own duels. */
export function champion(ground: Ground): Layout {
  if (ground.ace) return { units: [ground.ace.id], needed: 1 };
  const { goal } = ground.deployment.site;
  return { targets: [setDown(ground, 'champion', 'enemy', goal, nameOf(ground), ['elite'])], needed: 1 };
}
