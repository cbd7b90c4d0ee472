import { best, sum } from '../basics/lists.ts';
import { reachNow } from '../battle/actions/moving.ts';
import { stepsOf } from '../battle/commands.ts';
import type { Offer } from '../battle/effect.ts';
import type { Fight } from '../battle/fight.ts';
import { commandFor, ordersOf } from '../battle/orders.ts';
import { actionsFor, priceOf } from '../battle/price.ts';
import { enemiesOf } from '../battle/roster.ts';
import type { Unit } from '../battle/unit.ts';
import { cellName, distance } from '../board/cell.ts';
import { affordable } from './greedy.ts';
import { whoGoes } from './intents.ts';
import { standingWorth } from './position.ts';
import { bestOrder, type Pick, valuesFrom } from './shots.ts';
import { valueOfOrder } from './value.ts';

/** A move must gain this much, so that a unit does not shuffle between equals. */
const INERTIA = 0.25;

const lengthOf = (offer: Offer) => actionsFor(priceOf(offer).cost);
const aimsAtUnits = ({ action }: Offer) => action.target !== undefined && action.target.kind !== 'cell';

/** Shots at the ground seldom beat the same shot at a unit, and there are many of them to weigh. */
const isWeighed = ({ action }: Offer) =>
  (action.worth ?? action.attacks) !== undefined && action.id !== 'bombard';

const picksAmong = (offers: readonly Offer[]) =>
  offers.flatMap((offer) => bestOrder(offer, ordersOf(offer), valueOfOrder) ?? []);
const commandOf = (pick: Pick | undefined) => pick && commandFor(pick.offer, pick.order);

/** The most that so many actions can buy: the best short ones, or one long one. */
function spend(values: readonly number[], lengths: readonly number[], actions: number): number {
  const shorts = values.filter((_, index) => lengths[index] === 1).sort((a, b) => b - a);
  const long = actions > 1 ? Math.max(0, ...values.filter((_, index) => lengths[index] === 2)) : 0;
  return Math.max(
    long,
    sum(shorts.slice(0, actions), (value) => value),
  );
}

/** Weighs staying, each move and each Boost by where it ends and what could be done from there. */
function manoeuvre(
  fight: Fight,
  unit: Unit,
  offers: readonly Offer[],
  actions: readonly Offer[],
): string | undefined {
  const { turn } = fight.battle;
  const ways = offers.filter(({ key }) => key === 'move' || key === 'boost');
  if (!turn || !ways.length || (turn.spent > 0 && turn.actions > 0 && turn.used.length === 0))
    return undefined;
  const aimed = actions.filter(aimsAtUnits);
  const anywhere = actions.filter(({ action }) => !action.target);
  const lengths = [...aimed, ...anywhere].map(lengthOf);
  const fixed = anywhere.map((offer) => picksAmong([offer])[0]?.value ?? 0);
  const values = valuesFrom(fight, unit, aimed, valueOfOrder);
  const standing = standingWorth(fight, unit);
  const score = (cell: number, left: number) =>
    standing(cell) + (left > 0 ? spend([...values(cell), ...fixed], lengths, left) : 0);

  let top = score(unit.at, turn.actions) + INERTIA;
  let command: string | undefined;
  for (const way of ways) {
    const left = turn.actions - lengthOf(way);
    for (const cell of reachNow({ fight, unit }, way.key === 'boost').cells) {
      const worth = score(cell, left);
      if (worth > top + (way.key === 'boost' ? 0.01 : 0))
        [top, command] = [worth, `${way.key}@${cellName(cell)}`];
    }
  }
  return command;
}

function act(fight: Fight, actions: readonly Offer[]): string | undefined {
  const picks = picksAmong(actions);
  const lengths = picks.map(({ offer }) => lengthOf(offer));
  const most = spend(
    picks.map(({ value }) => value),
    lengths,
    fight.battle.turn?.actions ?? 0,
  );
  const long = picks.find(({ value }, index) => lengths[index] === 2 && value >= most);
  return commandOf(
    long ??
      best(
        picks.filter((_, index) => lengths[index] === 1),
        ({ value }) => value,
      ),
  );
}

/** Whoever is nearest to trouble goes first, before trouble reaches them. */
function pickUnit(fight: Fight): string {
  const steps = stepsOf(fight).filter(({ kind }) => kind !== 'undo' && kind !== 'retreat');
  const danger = (unit: Unit) =>
    -Math.min(50, ...enemiesOf(fight, unit).map((enemy) => distance(unit, enemy)));
  return best(steps, ({ unit }) => (unit ? danger(unit) : -100))?.id ?? '';
}

/** Knows no content: it takes whatever is worth most, in HP, from wherever is best to stand. */
export function tactician(fight: Fight): string {
  const unit = fight.acting;
  if (!unit) return whoGoes(fight) ?? pickUnit(fight);
  const offers = affordable(fight, unit);
  const weighed = offers.filter(isWeighed);
  const actions = weighed.filter((offer) => lengthOf(offer) > 0);
  const free = picksAmong(weighed.filter((offer) => !actions.includes(offer)));
  const blind = !enemiesOf(fight, unit).length && offers.some(({ key }) => key === 'search');
  return (
    commandOf(best(free, ({ offer, value }) => value + (offer.action.cost === 'protocol' ? 100 : 0))) ??
    manoeuvre(fight, unit, offers, actions) ??
    act(fight, actions) ??
    (blind ? 'search' : 'end')
  );
}
