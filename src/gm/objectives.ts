import type { Objective } from '../battle/battle.ts';
import type { Unit } from '../battle/unit.ts';
import type { ObjectiveId } from '../content/vocabulary.ts';
import {
  caches,
  champion,
  convoyRoute,
  type Ground,
  heldGround,
  type Layout,
  lines,
  load,
  prisonWagon,
  structure,
} from './layouts.ts';

export interface Wave {
  readonly round: number;
  /** Its share of the battle's force. */
  readonly share: number;
  readonly from: 'landing' | 'exit';
}

interface Plan {
  readonly verb: string;
  /** What it is about when no contract says. */
  readonly subject: string;
  readonly how: string;
  readonly rounds: number;
  /** The share of the usual force that is sent against the squad, waves included. */
  readonly guard: number;
  readonly waves?: readonly Wave[];
  /** The squad starts at the goal, and the enemy comes at it from both ends. */
  readonly surrounded?: true;
  lay(ground: Ground): Layout;
}

export const OBJECTIVE_PLANS: Record<ObjectiveId, Plan> = {
  rout: {
    verb: 'Break',
    subject: 'the patrol',
    how: 'Put the enemy out of the fight, or to flight.',
    rounds: 10,
    guard: 1,
    lay: () => ({}),
  },
  hold: {
    verb: 'Hold',
    subject: 'the crossing',
    how: 'End three rounds with more of your units than theirs on the marked ground.',
    rounds: 9,
    guard: 1,
    waves: [{ round: 3, share: 0.25, from: 'exit' }],
    lay: heldGround,
  },
  breach: {
    verb: 'Breach',
    subject: 'the bunker door',
    how: 'Set a charge from beside it, and keep the enemy from smothering it until it has burned four rounds.',
    rounds: 9,
    guard: 1.25,
    waves: [{ round: 3, share: 0.25, from: 'exit' }],
    lay: structure('blast-gate', 4),
  },
  escort: {
    verb: 'Escort',
    subject: 'the supply truck',
    how: 'It drives to its next stop if a round ends with more of you within 3 cells than enemies beside it.',
    rounds: 8,
    guard: 0.85,
    waves: [{ round: 3, share: 0.25, from: 'exit' }],
    lay: convoyRoute,
  },
  extract: {
    verb: 'Extract',
    subject: 'the downed courier',
    how: 'End a round outnumbering the enemy beside the load, then take it up and carry it back to the landing.',
    rounds: 9,
    guard: 1,
    waves: [{ round: 4, share: 0.25, from: 'landing' }],
    lay: load,
  },
  rescue: {
    verb: 'Rescue',
    subject: 'the prisoners',
    how: 'End a round beside the wagon to halt it before it gets away, then tear open its five doors.',
    rounds: 9,
    guard: 1.1,
    waves: [{ round: 4, share: 0.25, from: 'exit' }],
    lay: prisonWagon,
  },
  destroy: {
    verb: 'Destroy',
    subject: 'the signal mast',
    how: 'Bring the marked target to 0 HP. It can lose at most a third of its HP in a round.',
    rounds: 9,
    guard: 1,
    lay: structure('installation', 1),
  },
  recover: {
    verb: 'Recover',
    subject: 'the patrol logs',
    how: 'Open the three marked caches, one a round, each from beside it and with no enemy beside it.',
    rounds: 9,
    guard: 1,
    waves: [{ round: 3, share: 0.25, from: 'exit' }],
    lay: caches,
  },
  survive: {
    verb: 'Survive',
    subject: 'the ambush',
    how: 'Last until relief comes. Keep moving: the marked ground is shelled as each round ends.',
    rounds: 5,
    guard: 1.6,
    waves: [
      { round: 2, share: 0.2, from: 'landing' },
      { round: 3, share: 0.25, from: 'exit' },
    ],
    surrounded: true,
    lay: () => ({}),
  },
  cross: {
    verb: 'Cross',
    subject: 'the picket line',
    how: 'Pass four lines: end a round with most of the squad over the marked one and clear of any enemy.',
    rounds: 9,
    guard: 1.1,
    waves: [{ round: 3, share: 0.25, from: 'exit' }],
    lay: lines,
  },
  duel: {
    verb: 'Duel',
    subject: 'the champion',
    how: 'Whoever attacks the champion first must outlast them. Others do half damage to either duellist.',
    rounds: 9,
    guard: 0.7,
    lay: champion,
  },
};

export const objectiveText = (id: ObjectiveId, subject = OBJECTIVE_PLANS[id].subject) =>
  `${OBJECTIVE_PLANS[id].verb} ${subject}`;

const FEWEST_ROUNDS = 4;

/** Lays an objective out, with any new units that it is about. `grace` is rounds in the squad's favour. */
export function layObjective(
  id: ObjectiveId,
  ground: Ground,
  grace = 0,
): { objective: Objective; targets: Unit[] } {
  const plan = OBJECTIVE_PLANS[id];
  const { targets = [], ...layout } = plan.lay(ground);
  const rounds = Math.max(FEWEST_ROUNDS, plan.rounds + (plan.surrounded ? -grace : grace));
  const units = targets.map((target) => target.id);
  const text = objectiveText(id, ground.subject);
  const needed = plan.surrounded ? rounds : 0;
  return { objective: { id, text, cells: [], units, done: 0, needed, rounds, ...layout }, targets };
}
