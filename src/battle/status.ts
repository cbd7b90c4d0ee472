import { unique } from '../basics/lists.ts';
import { capital } from '../basics/text.ts';
import type { Fight } from './fight.ts';
import { badgeOf } from './figure.ts';
import { releaseHolds } from './grapple.ts';
import { cool } from './heat.ts';
import { comeIntoView, revealExposed, vanish } from './hiding.ts';
import { handlersOf } from './listeners.ts';
import { alight, land } from './placing.ts';
import type { Rules } from './rules.ts';
import { inOwnTurn } from './turn.ts';
import { edit, has, onBoard, type Status, statusOf, type Unit } from './unit.ts';

/** The core's own statuses that do harm, each with roughly what a bot would pay in HP to inflict it. */
export const AFFLICTIONS: Readonly<Record<string, number>> = {
  impaired: 1.5,
  crippled: 1,
  immobilized: 1.5,
  prone: 2,
  stunned: 6,
  jammed: 4,
  vulnerable: 3,
  volatile: 1,
  burning: 2,
  'locked-on': 1.2,
};

/** Core statuses that stay until something ends them. */
const LINGERING = ['prone', 'shut-down', 'locked-on', 'burning', 'hidden', 'flying'];
const NAMES: Readonly<Record<string, string>> = { 'shut-down': 'Shut Down', 'locked-on': 'Locked On' };

export const statusName = (rules: Rules, id: string) => rules.marks.get(id)?.name ?? NAMES[id] ?? capital(id);
export const isHarmful = (rules: Rules, id: string) => id in AFFLICTIONS || !!rules.marks.get(id)?.harmful;

export interface StatusTerms extends Partial<Pick<Status, 'ends' | 'cause' | 'tech' | 'value'>> {
  readonly by?: Unit;
  /** Whose turns count, if not the bearer's. */
  readonly clock?: Unit;
  /** How many such moments it outlasts. Left out, one gained in a turn outlasts the end of that turn. */
  readonly lasts?: number;
}

function setStatuses(fight: Fight, unit: Unit, statuses: readonly Status[], ids: readonly string[]): void {
  const before = ids.map((id) => statusOf(unit, id));
  edit(unit).statuses = statuses;
  ids.forEach((id, index) => {
    const [was, now] = [before[index], statusOf(unit, id)];
    const mark = fight.rules.marks.get(id);
    // Marks are heard in their order on the unit, which even a renewal changes.
    if (mark?.cold) fight.relisten();
    else if (mark && (mark.actions || mark.restActions || handlersOf(mark).length)) fight.relisten('passing');
    if (!was === !now && was?.value === now?.value) return;
    if (id === 'hidden' && !now) comeIntoView(fight, unit);
    fight.emit({ type: 'status', unit: unit.id, status: badgeOf(fight, unit, id), on: !!now });
    if (id === 'flying' && !now) alight(fight, unit);
  });
}

/** What follows at once from gaining a status, whatever brought it. */
function setIn(fight: Fight, unit: Unit, id: string): void {
  if (id === 'hidden') vanish(fight, unit);
  if (id === 'flying' && has(unit, 'hidden')) revealExposed(fight);
  if (id === 'prone' || id === 'stunned' || id === 'shut-down') land(fight, unit);
  if (id === 'stunned' || id === 'shut-down') releaseHolds(fight, unit, 'holding');
  if (id !== 'shut-down') return;
  cool(fight, unit, unit.heat);
  endStatuses(fight, unit, (status) => !!status.tech && status.id !== id);
}

const isTimed = (ends: Status['ends']) => ends === 'turn-end' || ends === 'turn-start';

/** By default a status lasts to the end of its bearer's next turn. False if it did not take. */
export function addStatus(fight: Fight, target: Unit, id: string, terms: StatusTerms = {}): boolean {
  if (!onBoard(target) && !fight.resting) return false;
  const {
    by,
    clock = target,
    ends = LINGERING.includes(id) ? 'battle' : 'turn-end',
    cause,
    tech,
    value,
  } = terms;
  const lasts = terms.lasts ?? (ends === 'turn-end' && inOwnTurn(fight, clock) ? 1 : undefined);
  const status: Status = {
    id,
    ends,
    clock: isTimed(ends) ? clock.id : undefined,
    lasts,
    by: by?.id,
    cause,
    tech,
    value,
  };
  if (tech && has(target, 'shut-down')) return false;
  if (target.kind === 'object' && id !== 'locked-on' && id in AFFLICTIONS) return false;
  if (fight.fire('afflicting', { unit: by, target, status, blocked: false }).blocked) return false;
  const old = target.statuses.find((other) => other.id === id && other.cause === cause);
  // A brief affliction must not cut short a lasting one.
  if (old && id in AFFLICTIONS && isTimed(ends) && !isTimed(old.ends)) return true;
  setStatuses(fight, target, [...target.statuses.filter((other) => other !== old), status], [id]);
  const downed = id === 'prone' && has(target, 'flying');
  setIn(fight, target, id);
  if (downed) fight.fire('downed', { unit: by, target });
  return true;
}

export function endStatuses(fight: Fight, unit: Unit, ends: (status: Status) => boolean): void {
  const ended = unit.statuses.filter(ends);
  if (!ended.length) return;
  const kept = unit.statuses.filter((status) => !ended.includes(status));
  setStatuses(fight, unit, kept, unique(ended.map((status) => status.id)));
}

/** Ends it, unless a broken component or the like keeps it going; name that `cause` to end that one. */
export const endStatus = (fight: Fight, unit: Unit, id: string, cause?: string) =>
  endStatuses(fight, unit, (status) => status.id === id && status.cause === cause);

/** The harmful statuses that a cure could end. */
export const curable = (fight: Fight, unit: Unit) =>
  unit.statuses
    .filter((status) => !status.cause && isHarmful(fight.rules, status.id))
    .map((status) => status.id);

/** Ends whatever was waiting for this moment. */
export function expire(fight: Fight, moment: Status['ends'], clock?: Unit): void {
  const due = (status: Status) => status.ends === moment && status.clock === clock?.id;
  for (const unit of fight.battle.units) {
    if (!unit.statuses.some(due)) continue;
    if (unit !== fight.quiet) fight.quiet = undefined;
    endStatuses(fight, unit, (status) => due(status) && !status.lasts);
    for (const status of unit.statuses)
      if (due(status) && status.lasts) edit(status).lasts = status.lasts - 1;
  }
}
