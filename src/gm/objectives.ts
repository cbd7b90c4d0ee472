import { times } from '../basics/lists.ts';
import { capital } from '../basics/text.ts';
import type { Objective } from '../battle/battle.ts';
import { createUnit, type Unit } from '../battle/unit.ts';
import { cellsWithin } from '../board/board.ts';
import { type Cell, distance, spot } from '../board/cell.ts';
import type { Content } from '../content/content.ts';
import type { ObjectiveId } from '../content/vocabulary.ts';
import { buildClass, type Tier } from '../mech/build.ts';
import type { Deployment } from './deployment.ts';

interface Scene {
  readonly content: Content;
  readonly deployment: Deployment;
  readonly tier: Tier;
  readonly subject: string;
}

interface Plan {
  readonly verb: string;
  /** What it is about when no contract says. */
  readonly subject: string;
  readonly how: string;
  readonly rounds: number;
  /** The share of the usual force that guards it. */
  readonly guard: number;
  lay(scene: Scene): Partial<Pick<Objective, 'cells' | 'needed'>> & { targets?: Unit[] };
}

export const OBJECTIVE_PLANS: Record<ObjectiveId, Plan> = {
  rout: {
    verb: 'Break',
    subject: 'the patrol',
    how: 'Put every enemy out of the fight.',
    rounds: 8,
    guard: 0.9,
    lay: () => ({}),
  },
  hold: {
    verb: 'Hold',
    subject: 'the crossing',
    how: 'End three rounds with more of your units than theirs on the marked ground.',
    rounds: 7,
    guard: 1.05,
    lay: ({ deployment: { site } }) => ({ cells: cellsWithin(site.board, spot(site.goal), 1), needed: 3 }),
  },
  destroy: {
    verb: 'Destroy',
    subject: 'the signal mast',
    how: 'Bring the marked target to 0 HP.',
    rounds: 6,
    guard: 1.1,
    lay({ content, deployment, tier, subject }) {
      const name = capital(subject.replace(/^the /, ''));
      const identity = { id: 't1', name, tag: '**', side: 'enemy', at: deployment.site.goal } as const;
      const target = createUnit(buildClass(content, 'installation', tier), identity);
      deployment.reserve(target);
      return { targets: [target], needed: 1 };
    },
  },
  recover: {
    verb: 'Recover',
    subject: 'the patrol logs',
    how: 'Open all three marked caches, each from a cell beside it.',
    rounds: 6,
    guard: 1.1,
    lay({ deployment }) {
      const cells: Cell[] = [];
      const goal = spot(deployment.site.goal);
      const walk = deployment.paths(1);
      times(3, () => {
        const cell = deployment.claim(1, (body) => {
          const apart = Math.min(7, ...cells.map((other) => distance(body, spot(other))));
          return apart - Math.abs(distance(body, goal) - 4) - Math.abs(walk.cost(body.at) - 14) / 2;
        });
        cells.push(cell);
      });
      return { cells, needed: cells.length };
    },
  },
};

export const objectiveText = (id: ObjectiveId, subject = OBJECTIVE_PLANS[id].subject) =>
  `${OBJECTIVE_PLANS[id].verb} ${subject}`;

/** Lays an objective out on a site, with any units that it is about. */
export function layObjective(id: ObjectiveId, scene: Scene): { objective: Objective; targets: Unit[] } {
  const { rounds, lay } = OBJECTIVE_PLANS[id];
  const { cells = [], needed = 0, targets = [] } = lay(scene);
  const units = targets.map((target) => target.id);
  return {
    objective: { id, text: objectiveText(id, scene.subject), cells, units, done: 0, needed, rounds },
    targets,
  };
}
