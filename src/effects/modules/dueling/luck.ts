import { percent } from '../../../basics/text.ts';
import type { Fight } from '../../../battle/fight.ts';
import { addHeat } from '../../../battle/heat.ts';
import type { Attack, Check, Triggers } from '../../../battle/hooks.ts';
import { firstTime, keeper, recall, tally } from '../../../battle/memory.ts';
import { confirm } from '../../../battle/reactions.ts';
import { statsOf } from '../../../battle/stats.ts';
import { isActive, isHelpless, type Unit } from '../../../battle/unit.ts';
import { heatCost } from '../../../battle/worth.ts';
import { attributeOf, balanceOf, duelingOf, isClose, MOVE_HEAT } from './duel.ts';

type Rolling = Triggers['rolling'];

const NAME = "Duelist's Luck";
/** For bots: about what turning a roll round gains, in HP. */
const STAKE = 5;

const luck = (fight: Fight, unit: Unit) => keeper(fight, unit, 'duelists-luck');
const creativityOf = (fight: Fight, unit: Unit) => attributeOf(fight, unit, 'creativity') + balanceOf(unit);

const hasLuck = (fight: Fight, unit: Unit) =>
  duelingOf(fight, unit) > 0 && isActive(unit) && !isHelpless(unit) && !recall(luck(fight, unit), 'round');

/** The roll that went against the duelist, with Creativity in it. */
interface SecondChance {
  readonly unit: Unit;
  readonly what: string;
  readonly terms: Attack | Check;
  readonly target: number;
}

function onAttack(fight: Fight, attack: Attack, { roll }: Rolling): SecondChance | undefined {
  const { unit, target, profile, defense } = attack;
  const hit = roll.success && roll.d20 >= attack.lowestFace;
  if (unit.side === target.side || !hasLuck(fight, hit ? target : unit) || !isClose(profile, target))
    return undefined;
  if (!hit) {
    const terms = {
      ...attack,
      bonus: attack.bonus + swap(fight, unit, profile.kind === 'tech' ? 'systems' : 'aim'),
    };
    return { unit, what: `${unit.name} misses ${target.name}`, terms, target: roll.target };
  }
  const needed = roll.target + swap(fight, target, defense === 'evasion' ? 'agility' : 'systems');
  return { unit: target, what: `${unit.name} hits ${target.name}`, terms: attack, target: needed };
}

/** What Creativity adds in place of a score. */
const swap = (fight: Fight, unit: Unit, score: 'aim' | 'agility' | 'systems') =>
  creativityOf(fight, unit) - statsOf(fight, unit)[score];

function onCheck(fight: Fight, check: Check, { roll }: Rolling): SecondChance | undefined {
  const { unit, stat } = check;
  if (roll.success || (stat !== 'agility' && stat !== 'systems') || !hasLuck(fight, unit)) return undefined;
  // An Agility check has been marked down for balance already.
  const bonus = check.bonus + swap(fight, unit, stat) - (stat === 'agility' ? balanceOf(unit) : 0);
  return { unit, what: `${unit.name} fails a check`, terms: { ...check, bonus }, target: roll.target };
}

/** Offered at most once in anybody's turn, so that a refusal is not met with the same question. */
export function tryLuck(fight: Fight, rolling: Rolling): void {
  const { attack, check } = rolling;
  const second = attack ? onAttack(fight, attack, rolling) : check && onCheck(fight, check, rolling);
  if (!second || fight.resting) return;
  const { unit, what, terms, target } = second;
  const passes = fight.rules.parts.chance(terms, target, attack?.lowestFace);
  const chance = unit === rolling.unit ? passes : 1 - passes;
  if (chance <= 0 || !firstTime(luck(fight, unit), 'turn')) return;
  const text = `${what}. ${NAME}: roll again for ${MOVE_HEAT} heat, ${percent(chance)} to turn it round?`;
  if (!confirm(fight, unit, { kind: 'duelists-luck', text }, chance * STAKE > 1 + heatCost(unit, MOVE_HEAT)))
    return;
  tally(luck(fight, unit), 'round');
  fight.emit({ type: 'action', unit: unit.id, name: NAME });
  rolling.roll = fight.rules.parts.roll(fight, terms, target);
  addHeat(fight, unit, MOVE_HEAT);
}
