import { type Option, YES_OR_NO } from '../dice/table.ts';
import type { Fight } from './fight.ts';
import { keeper, recall, tally } from './memory.ts';
import { has, isActive, isHelpless, type Unit } from './unit.ts';

export interface Query {
  /** Standing orders go by this, so keep it the same for the same question. */
  readonly kind: string;
  readonly text: string;
}

/** Asks whoever commands the unit to pick one. A single option is taken without asking. */
export function choose(
  fight: Fight,
  unit: Unit,
  query: Query,
  options: readonly Option[],
  advice?: string,
): string {
  const first = options[0]?.id ?? '';
  if (options.length < 2) return first;
  const { kind, text } = query;
  return fight.ask({ kind, text, side: unit.side, pilot: unit.pilot, options, advice: advice ?? first });
}

/** Asks yes or no. `wise` is what a bot would say. */
export const confirm = (fight: Fight, unit: Unit, query: Query, wise = true) =>
  choose(fight, unit, query, YES_OR_NO, wise ? 'yes' : 'no') === 'yes';

/** One reaction in each other unit's turn, and each kind once a round. `target` is whoever provokes it. */
export function canReact(fight: Fight, unit: Unit, kind: string, target?: Unit): boolean {
  if (!isActive(unit) || isHelpless(unit) || has(unit, 'jammed') || unit === fight.acting) return false;
  const limits = fight.shape('reaction', { unit, target, kind, perTurn: 1, perRound: 1, barred: false });
  const count = keeper(fight, unit, 'reaction');
  return (
    !limits.barred && recall(count, 'turn') < limits.perTurn && recall(count, 'round', kind) < limits.perRound
  );
}

export interface Reaction extends Query {
  /** For the log. */
  readonly name: string;
  readonly target?: Unit;
  readonly wise?: boolean;
}

/** Offers a reaction if the unit has one to spend. True if it is taken. */
export function react(fight: Fight, unit: Unit, reaction: Reaction): boolean {
  const { kind, name, target, wise } = reaction;
  if (!canReact(fight, unit, kind, target) || !confirm(fight, unit, reaction, wise)) return false;
  const count = keeper(fight, unit, 'reaction');
  tally(count, 'turn');
  tally(count, 'round', kind);
  fight.emit({ type: 'action', unit: unit.id, name, reaction: true });
  return true;
}
