import { best } from '../basics/lists.ts';
import type { Fight } from '../battle/fight.ts';
import { enemiesOf } from '../battle/roster.ts';
import type { Unit } from '../battle/unit.ts';
import { chooseActions, commandOf, endsMovement, isWeighed, lengthOf, picksAmong } from './actions.ts';
import { affordable } from './greedy.ts';
import { type Manoeuvre, manoeuvres } from './manoeuvre.ts';
import type { Pick } from './shots.ts';
import { temperOf, type Wits } from './temper.ts';
import { valuer } from './value.ts';

/** The next command, with the action that it is, or the move and what that was measured against. */
export interface Decision {
  readonly command: string;
  readonly pick?: Pick;
  readonly move?: { readonly stay: Manoeuvre; readonly chosen: Manoeuvre };
}

const taking = (pick: Pick): Decision => ({ command: commandOf(pick), pick });
const isProtocol = ({ offer }: Pick) => offer.action.cost === 'protocol';

/** What the unit whose turn it is should do next. */
export function decide(fight: Fight, unit: Unit, wits: Wits): Decision {
  const { actions: left = 0, spent = 0, used = [] } = fight.battle.turn ?? {};
  const temper = temperOf(fight, unit, wits);
  const value = valuer(temper.focus);
  const offers = affordable(fight, unit);
  const weighed = offers.filter(isWeighed);
  const actions = weighed.filter((offer) => lengthOf(offer) > 0);
  const ways = offers.filter(({ key }) => key === 'move' || key === 'boost');
  let survey: ReturnType<typeof manoeuvres> | undefined;
  const look = (ducks: boolean) => {
    survey ??= manoeuvres(fight, unit, ways, actions, temper);
    return survey(ducks);
  };

  const costless = picksAmong(
    weighed.filter((offer) => !actions.includes(offer)),
    value,
  );
  costless.sort((a, b) => Number(isProtocol(b)) - Number(isProtocol(a)) || b.value - a.value);
  for (const pick of costless) {
    if (!ways.some(({ key }) => key === 'move') || !endsMovement(pick)) return taking(pick);
    // It pins the unit down. A protocol is now or never; anything else can wait for the move.
    const { stay, chosen } = look(false);
    if (chosen.score - stay.score <= (isProtocol(pick) ? pick.value : 0)) return taking(pick);
  }

  const picks = () => chooseActions(actions, value, left);
  // Having moved in order to act, it acts.
  const committed = spent > 0 && left > 0 && used.length === 0 ? picks()[0] : undefined;
  if (committed) return taking(committed);
  let move = ways.length ? look(wits.ducks) : undefined;
  if (move?.chosen.command) return { command: move.chosen.command, move };
  const planned = picks();
  const meansToMove = move && move.chosen.score > move.stay.score;
  if (meansToMove && (!planned.length || planned.some(endsMovement))) move = look(false);
  if (move?.chosen.command) return { command: move.chosen.command, move };
  const pick = best(planned, (one) => one.value);
  if (pick) return taking(pick);
  const blind = !enemiesOf(fight, unit).length && offers.some(({ key }) => key === 'search');
  return { command: blind ? 'search' : 'end' };
}
