import { copy } from '../basics/copy.ts';
import { best, sum } from '../basics/lists.ts';
import { reachOfProfile } from '../battle/attack/profile.ts';
import { copyBattle } from '../battle/battle.ts';
import { stepsOf } from '../battle/commands.ts';
import { Fight } from '../battle/fight.ts';
import { touches } from '../battle/markers.ts';
import { commandFor, legalOrders, offersOf } from '../battle/orders.ts';
import { enemiesOf } from '../battle/roster.ts';
import type { Warning } from '../battle/rules.ts';
import { sees } from '../battle/sight.ts';
import { grantMove, startTurn } from '../battle/turn.ts';
import { edit, type Unit } from '../battle/unit.ts';
import { type Cell, distance } from '../board/cell.ts';
import { coverBetween } from '../board/sight.ts';
import { type Dice, seededDice } from '../dice/dice.ts';
import { average } from '../dice/formula.ts';
import { declarationOf, MOST_COMMANDS, mayDeclare, undeclared } from '../effects/modules/intents/declare.ts';
import { deedsOf, enemiesToAct, intentOf, isMove, readDeed } from '../effects/modules/intents/intent.ts';
import { attempt } from '../effects/modules/intents/recourse.ts';
import { readyWeapons } from '../effects/modules/shared/weapons.ts';

type Fighter = (fight: Fight) => string;

/** A copy of the battle in which no attack lands and the squad never reacts, with earlier enemies at their destinations. */
function rehearsalOf({ battle, rules, pilots }: Fight): Fight {
  const dice = seededDice('', 'rehearsal');
  const rehearsal = new Fight(
    copyBattle(battle),
    { ...rules, parts: { ...rules.parts, strike: () => undefined } },
    {
      emit() {},
      ask: ({ side, options, advice }) =>
        side === 'squad' && options.some(({ id }) => id === 'no') ? 'no' : advice,
      dice: () => dice,
    },
    copy(pilots),
  );
  for (const ally of enemiesToAct(rehearsal))
    for (const { order } of deedsOf(rehearsal, ally, intentOf(ally)?.commands ?? []).filter(isMove))
      edit(ally).at = order.cell;
  return rehearsal;
}

/** Plays the turn in a rehearsal and keeps the commands. It may move only once, so that it has one destination. */
function rehearse(real: Fight, id: string, fighter: Fighter): string[] {
  const fight = rehearsalOf(real);
  const unit = fight.unit(id);
  const commands: string[] = [];
  startTurn(fight, unit);
  for (let tries = 0; tries < MOST_COMMANDS && fight.acting === unit; tries++) {
    const command = fighter(fight);
    const deed = readDeed(real, real.unit(id), command);
    if (!deed || !attempt(fight, unit, command)) break;
    if (mayDeclare(deed)) commands.push(command);
    if (unit.steps && !isMove(deed)) grantMove(fight, unit, -99);
  }
  return commands;
}

/** The next enemy's intent, if one is due: the turn that this fighter would play if nobody else moved. */
export function declaration(fight: Fight, fighter: Fighter): string | undefined {
  const unit = !fight.acting && stepsOf(fight)[0]?.kind === 'declare' ? undeclared(fight) : undefined;
  return unit && declarationOf(unit, rehearse(fight, unit.id, fighter));
}

/** Any action at all, then any way of doing it. */
export const atRandom =
  (dice: Dice): Fighter =>
  (fight) => {
    for (const offer of dice.draw(fight.acting ? offersOf(fight, fight.acting) : [])) {
      const orders = legalOrders(offer);
      if (orders.length) return commandFor(offer, dice.pick(orders));
    }
    return 'end';
  };

/** The chance that an attack hits through each kind of cover, roughly. */
const HIT_RATES = [0.6, 0.43, 0.36, 0.18];

/** What the declared attacks and the watched lanes would cost a squad unit in each cell, in HP. */
export function declaredDanger(fight: Fight, unit: Unit): (cell: Cell) => number {
  const relevant = (warning: Warning) => warning.target === unit || (warning.cells && !warning.foiled);
  const warnings = unit.side === 'squad' ? fight.warnings.filter(relevant) : [];
  const threats = warnings.map((warning) => {
    const weapon = best(readyWeapons(fight, warning.unit), ({ damage }) => average(damage));
    const damage = warning.damage ?? (warning.foiled || warning.cells ? average(weapon?.damage ?? '0') : 1);
    return { warning, weapon, damage, source: { at: warning.from, size: warning.unit.size } };
  });
  return (at) => {
    const body = { at, size: unit.size };
    return sum(threats, ({ warning, weapon, damage, source }) => {
      if (!weapon || distance(source, body) > reachOfProfile(weapon)) return 0;
      const followed = warning.target === unit && !warning.unit.acted;
      const exposed = followed
        ? weapon.tags.arcing || sees(fight, source, body)
        : touches(body, warning.cells ?? []);
      return exposed ? damage * (HIT_RATES[coverBetween(fight.board, source, body)] ?? 0) : 0;
    });
  };
}

/**
 * While the squad may wait: whoever is most threatened goes, else whoever could get at an enemy. If
 * nobody could, it lets the enemy come.
 */
export function whoGoes(fight: Fight): string | undefined {
  const steps = stepsOf(fight);
  if (!steps.some(({ kind }) => kind === 'wait')) return undefined;
  const warnings = fight.warnings.filter(({ foiled }) => !foiled);
  const urge = (unit: Unit) => {
    const threat = sum(warnings, ({ target, chance = 1, damage = 1 }) =>
      target === unit ? chance * damage : 0,
    );
    const reach = unit.stats.speed + Math.max(1, ...readyWeapons(fight, unit).map(reachOfProfile));
    return threat + (enemiesOf(fight, unit).some((enemy) => distance(unit, enemy) <= reach) ? 1 : 0);
  };
  return best(steps, ({ kind, unit }) => (unit ? urge(unit) : kind === 'wait' ? 0.5 : -1))?.id;
}
