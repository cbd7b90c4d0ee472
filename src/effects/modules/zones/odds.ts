import { sum } from '../../../basics/lists.ts';
import { percent, signed } from '../../../basics/text.ts';
import { aim } from '../../../battle/attack/aim.ts';
import { forecast as coreForecast, type Forecast, sourceOf } from '../../../battle/attack/forecast.ts';
import { weaponsBearing } from '../../../battle/attack/shoot.ts';
import { assess } from '../../../battle/damage.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack } from '../../../battle/hooks.ts';
import { alliesOf, enemiesOf } from '../../../battle/roster.ts';
import { isOnFoot, takesTurns, type Unit } from '../../../battle/unit.ts';
import { netAccuracy } from '../../../dice/check.ts';
import { meanOf } from '../../../dice/formula.ts';
import { PARTS, type Part } from '../shared/body.ts';
import { intactParts, nameOfPart, placeFor, structureOf, valueOfPart } from './structure.ts';
import { edgesOn, mustRoll, SURE, settlementOf } from './terms.ts';
import { tollOnFoot } from './wounds.ts';

/** For bots, in HP: a step of wear on cover, and a point off a limb that holds. */
const [WEAR_WORTH, DENT_WORTH] = [0.8, 0.35];

/** Where so much damage would land, each part with its chance. */
function landings(fight: Fight, attack: Attack, amount: number): [Part, number][] {
  const { target } = attack;
  const { part } = settlementOf(attack);
  if (part !== 'die') return [[part === 'target' ? placeFor(fight, target, amount) : part, 1]];
  const intact = intactParts(target);
  return PARTS.map((one) => [intact.includes(one) ? one : 'torso', one === 'torso' ? 1 / 2 : 1 / 6]);
}

const again = (fight: Fight, { profile, target, action, reaction, followUp }: Attack, mode?: string) =>
  forecast(fight, aim(fight, { ...profile, mode }, target, { action, reaction, followUp }));

function rollWords({ attack, hit }: Forecast): string {
  const net = netAccuracy(attack);
  const die = `${net > 0 ? 'high ' : net < 0 ? 'low ' : ''}d20${signed(attack.bonus)}`;
  return `${percent(hit)} ${die} vs ${attack.against ? `d20${signed(attack.against.bonus)}` : attack.threshold}`;
}

function placeWords(attack: Attack): string {
  const { part } = settlementOf(attack);
  return part === 'target'
    ? 'where it likes'
    : part === 'die'
      ? 'on any part'
      : `on the ${nameOfPart(attack.target, part)}`;
}

/** The way that is chosen, and under it the other, so that the choice is in view. */
function words(fight: Fight, shot: Forecast, volley: readonly Forecast[]): string[] {
  const meanIf = (mode?: string) => sum(volley, (one) => again(fight, one.attack, mode).mean).toFixed(1);
  const { attack } = shot;
  const { unit, target } = attack;
  const { way } = settlementOf(attack);
  if (way === 'stopped') return ['Cover stops it, and wears down a step.'];
  if (way === 'rolled' && attack.sure) return ['No roll'];
  const { edge, opening } = edgesOn(fight, unit, target);
  if (way !== 'rolled') {
    const why = [...new Set([edge, opening])].filter(Boolean).join(', ');
    return [
      `${way === 'full' ? 'Full' : 'Half'} hit ${placeWords(attack)}${why ? `: ${why}` : ''}`,
      `Or roll: ${percent(again(fight, attack).hit)}, full ~${meanIf()}`,
    ];
  }
  const rolled = `Roll ${rollWords(shot)}`;
  if (attack.profile.damage === '0' || (attack.action !== 'attack' && attack.action !== 'unarmed'))
    return [rolled];
  const barred = mustRoll(unit, target);
  const sure = () => `Or a sure hit: ${edge ? 'full' : 'half'} ~${meanIf(SURE)}`;
  return [rolled, `Full hit ${placeWords(attack)}`, barred ? `No sure hit: ${barred}` : sure()];
}

/** The spread is of HP lost, which a limb's damage is not. The mean is of damage to any part. */
export function forecast(fight: Fight, attack: Attack): Forecast {
  const core = coreForecast(fight, attack);
  const { target } = attack;
  const harm = isOnFoot(target) && assess(fight, target, sourceOf(attack));
  const spread = new Array<number>(Math.max(core.spread.length, harm ? target.hp + 1 : 0)).fill(0);
  const add = (lost: number, chance: number) => {
    spread[lost] = (spread[lost] ?? 0) + chance;
  };
  let worth = settlementOf(attack).way === 'stopped' ? WEAR_WORTH : 0;
  core.spread.forEach((chance, amount) => {
    if (harm || !amount || !chance) add(harm ? tollOnFoot(harm, amount) : 0, chance);
    else
      for (const [part, share] of landings(fight, attack, amount)) {
        add(part === 'torso' ? amount : 0, chance * share);
        if (part === 'torso') continue;
        const gain = amount < structureOf(target, part) ? amount * DENT_WORTH : valueOfPart(target, part);
        worth += chance * share * (gain - amount);
      }
  });
  const shot: Forecast = {
    ...core,
    spread,
    worth,
    mean: harm ? meanOf(spread) : core.mean,
    words: (volley) => words(fight, shot, volley),
  };
  return shot;
}

/** For bots: what the enemies that have a shot would lose by having to roll, less the price of staying. */
export function flankingWorth(fight: Fight, unit: Unit): number {
  const saved = sum(enemiesOf(fight, unit).filter(takesTurns), (enemy) => {
    const [weapon] = weaponsBearing(fight, enemy, unit);
    const gain = (mode?: string) => {
      const shot = weapon && forecast(fight, aim(fight, { ...weapon, mode }, unit));
      return (shot?.mean ?? 0) + (shot?.worth ?? 0);
    };
    return Math.max(0, gain(SURE) - gain());
  });
  const staying = fight.battle.objective.cells.length ? 3 : 1;
  return (2 * saved) / (1 + alliesOf(fight, unit).length / 2) - staying;
}
