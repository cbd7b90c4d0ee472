import { best } from '../../../basics/lists.ts';
import { activation, waiting } from '../../../battle/alternate.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Step, TurnOrder } from '../../../battle/rules.ts';
import { statsOf } from '../../../battle/stats.ts';
import { addStatus } from '../../../battle/status.ts';
import { startTurn } from '../../../battle/turn.ts';
import type { Unit } from '../../../battle/unit.ts';
import { SUCCESS } from '../../../dice/check.ts';
import type { Side } from '../../../dice/table.ts';
import { declaring, readDeclaration, undeclared } from './declare.ts';
import { enact } from './enact.ts';
import { enemiesToAct, isSeen, setIntent } from './intent.ts';
import { callOf } from './words.ts';

export const OUTPACED = 'outpaced';

/** The round so far, once the initiative is rolled. */
interface Initiative {
  /** The pilots who won it, whatever they are in by the time that they act. */
  readonly winners: readonly string[];
  /** No enemy was in sight. Winners get their chance to wait all the same, lest its absence tell them anything. */
  blind: boolean;
  /** The squad has let the next enemy go. */
  yielded: boolean;
}

const initiativeOf = (fight: Fight) => fight.battle.notes.intents as Initiative | undefined;

function rollInitiative(fight: Fight): void {
  const agility = (unit: Unit) => statsOf(fight, unit).agility;
  const roll = (unit: Unit, target: number) =>
    fight.rules.parts.roll(fight, { bonus: agility(unit), reasons: [] }, target);
  const what = 'Initiative';
  const pacer = best(enemiesToAct(fight).filter(isSeen), agility);
  let target = SUCCESS;
  if (pacer) {
    const { d20, total } = roll(pacer, target);
    fight.emit({ type: 'die', unit: pacer.id, what, face: d20, total, minor: true });
    target = total;
  }
  const winners = waiting(fight, 'squad').flatMap((unit) => {
    if (!unit.pilot) return [];
    const result = roll(unit, target);
    fight.emit({ type: 'roll', ...result, unit: unit.id, who: unit.name, what, minor: true });
    if (!result.success) addStatus(fight, unit, OUTPACED, { ends: 'round' });
    return result.success ? [unit.pilot] : [];
  });
  fight.battle.notes.intents = { winners, blind: !pacer, yielded: false } satisfies Initiative;
}

const winnersLeft = (fight: Fight, { winners }: Initiative) =>
  waiting(fight, 'squad').filter(({ pilot }) => pilot && winners.includes(pilot));

/** Whether the winners may still go before the next enemy. They are never asked about a hidden one. */
const mayCutIn = (fight: Fight, initiative: Initiative) =>
  !initiative.yielded &&
  (initiative.blind || enemiesToAct(fight).some(isSeen)) &&
  winnersLeft(fight, initiative).length > 0;

function waitStep(fight: Fight, initiative: Initiative): Step {
  const next = enemiesToAct(fight).find(isSeen);
  return {
    id: 'wait',
    kind: 'wait',
    label: next ? `Wait: let ${callOf(next)} go` : 'Wait: let any unseen enemy go',
    take: () => Object.assign(initiative, { yielded: true, blind: false }),
  };
}

const enemyTurn = (fight: Fight, initiative: Initiative, unit: Unit): Step => ({
  id: `enact@${unit.id}`,
  kind: 'enact',
  label: `${callOf(unit)} goes next`,
  unit,
  take() {
    Object.assign(initiative, { yielded: false, blind: false });
    startTurn(fight, unit);
  },
});

function decider(fight: Fight): Side | undefined {
  const initiative = initiativeOf(fight);
  if (undeclared(fight)) return 'enemy';
  if (initiative && enemiesToAct(fight).length && !mayCutIn(fight, initiative)) return 'enemy';
  return waiting(fight, 'squad').length ? 'squad' : undefined;
}

function steps(fight: Fight): Step[] {
  const speaker = undeclared(fight);
  if (speaker) return [declaring(fight, speaker)];
  const initiative = initiativeOf(fight);
  const activations = (units: readonly Unit[]) => units.map((unit) => activation(fight, unit));
  if (initiative && mayCutIn(fight, initiative))
    return [...activations(winnersLeft(fight, initiative)), waitStep(fight, initiative)];
  const [next] = enemiesToAct(fight);
  return initiative && next ? [enemyTurn(fight, initiative, next)] : activations(waiting(fight, 'squad'));
}

/** The enemy declares, the pilots roll, and the enemies go one by one with the winners cutting in at will. */
export const declaredOrder: TurnOrder = {
  open(fight) {
    fight.battle.notes.intents = undefined;
    for (const unit of fight.battle.units) setIntent(unit, undefined);
  },
  decider,
  steps,
  read: readDeclaration,
  playOn: enact,
  proceed(fight) {
    if (!initiativeOf(fight) && !undeclared(fight)) {
      rollInitiative(fight);
      return true;
    }
    const [only, ...more] = steps(fight);
    if (only?.kind !== 'activate' || more.length) return false;
    only.take();
    return true;
  },
};
