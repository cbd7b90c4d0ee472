import { best } from '../basics/lists.ts';
import type { Fight } from '../battle/fight.ts';
import { nameOf } from '../battle/orders.ts';
import { enemiesOf, imagine } from '../battle/roster.ts';
import { isHelpless, knownTo, takesTurns, type Unit } from '../battle/unit.ts';
import { keysOf } from '../content/vocabulary.ts';
import { chooseActions, isWeighed, lengthOf } from './actions.ts';
import { type Decision, decide } from './decide.ts';
import { goalOf } from './goals.ts';
import { affordable } from './greedy.ts';
import type { Terms } from './manoeuvre.ts';
import { isBattered } from './position.ts';
import type { Pick } from './shots.ts';
import { temperOf, WITS, type Wits } from './temper.ts';
import { valuer } from './value.ts';

function deed({ offer, order: { target } }: Pick): string {
  const { unit, gear } = offer.self;
  const named = target !== unit && knownTo(target, 'squad');
  if (named && offer.action.id === 'attack')
    return `${isBattered(target) ? 'finish off' : 'attack'} ${target.name}`;
  // Gear that the other side has not seen stays its secret.
  const what = gear && !gear.known && unit.side === 'enemy' ? 'a system' : nameOf(offer);
  return `use ${what}${named ? ` on ${target.name}` : ''}`;
}

/** A move is explained by the term in which it gains most over staying. */
function motive(
  fight: Fight,
  unit: Unit,
  { stay, chosen }: NonNullable<Decision['move']>,
  wits: Wits,
): string {
  const term = best(keysOf(stay.terms), (key) => chosen.terms[key] - stay.terms[key]) ?? 'objective';
  const [pick] = imagine(unit, chosen.cell, 1, () => {
    const actions = affordable(fight, unit).filter((offer) => isWeighed(offer) && lengthOf(offer) > 0);
    return chooseActions(actions, valuer(temperOf(fight, unit, wits).focus), 1);
  });
  const heading = enemiesOf(fight, unit).length ? 'closing in' : 'hunting for the hidden';
  const words: Record<keyof Terms, string> = {
    action: pick ? `moving to ${deed(pick)}` : 'looking for a shot',
    objective: goalOf(fight, unit).ground ? 'making for the objective' : heading,
    cover: isBattered(unit) ? 'hurt, and falling back' : 'getting out of the line of fire',
    hazard: 'getting off dangerous ground',
    company: 'keeping with its own side',
    poise: 'keeping still',
    way: 'keeping out of Overwatch',
  };
  return words[term];
}

/** The reason for what the unit would do if its turn came now, in a few words. It changes nothing. */
export function explain(fight: Fight, unit: Unit, wits: Wits = WITS.veteran): string {
  if (!takesTurns(unit)) return 'takes no turns';
  const { battle } = fight;
  const { turn } = battle;
  const waiting = turn?.unit !== unit.id;
  if (waiting) battle.turn = fight.rules.parts.newTurn(fight, unit);
  try {
    return imagine(unit, unit.at, waiting ? -unit.steps : 0, () => {
      const { pick, move } = decide(fight, unit, wits);
      if (move) return motive(fight, unit, move, wits);
      if (pick) return `means to ${deed(pick)}`;
      return isHelpless(unit) ? 'unable to act' : 'holding its ground';
    });
  } finally {
    battle.turn = turn;
  }
}
