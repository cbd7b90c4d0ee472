import { sum, unique } from '../../../basics/lists.ts';
import { percent, signed } from '../../../basics/text.ts';
import { aim } from '../../../battle/attack/aim.ts';
import { forecast as coreForecast, type Forecast, sourceOf } from '../../../battle/attack/forecast.ts';
import { weaponsBearing } from '../../../battle/attack/shoot.ts';
import { assess, reduced } from '../../../battle/damage.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack } from '../../../battle/hooks.ts';
import { alliesOf, enemiesOf } from '../../../battle/roster.ts';
import { isOnFoot, takesTurns, type Unit } from '../../../battle/unit.ts';
import { netAccuracy } from '../../../dice/check.ts';
import { meanOf } from '../../../dice/formula.ts';
import { PARTS, type Part } from '../shared/body.ts';
import { intactParts, nameOfPart, placeFor, structureOf, valueOfPart } from './structure.ts';
import { edgesOn, hasChoice, mustRoll, type Settlement, SURE, settlementOf } from './terms.ts';
import { tollOnFoot } from './wounds.ts';

/** For bots, in HP: a step of wear on cover, and a point off a limb that holds. */
const [WEAR_WORTH, DENT_WORTH] = [0.8, 0.35];

/** Where so much damage would land, each part with its chance. */
function landings(fight: Fight, target: Unit, part: Settlement['part'], amount: number): [Part, number][] {
  if (part !== 'die') return [[part === 'target' ? placeFor(fight, target, amount) : part, 1]];
  const intact = intactParts(target);
  return PARTS.map((one) => [intact.includes(one) ? one : 'torso', one === 'torso' ? 1 / 2 : 1 / 6]);
}

const again = (fight: Fight, { profile, target, action, reaction, followUp }: Attack, mode?: string) =>
  forecast(fight, aim(fight, { ...profile, mode }, target, { action, reaction, followUp }));

function diceWords(attack: Attack): string {
  const net = netAccuracy(attack);
  const die = `${net > 0 ? 'high ' : net < 0 ? 'low ' : ''}d20${signed(attack.bonus)}`;
  return `${die} vs ${attack.against ? `d20${signed(attack.against.bonus)}` : attack.threshold}`;
}

function wayWords({ attack, hit }: Forecast, mean: number): string {
  const { way, part } = settlementOf(attack);
  const place =
    part === 'target' ? 'its pick' : part === 'die' ? 'any part' : nameOfPart(attack.target, part);
  return `${way === 'rolled' ? `Roll ${percent(hit)}:` : `Sure: ${way},`} ${place} ~${mean.toFixed(1)}`;
}

/** The roll and the sure hit, always in that order and with a dot on the one chosen, and then their causes. */
function words(fight: Fight, shot: Forecast, volley: readonly Forecast[]): string[] {
  const { attack } = shot;
  const { unit, target } = attack;
  const { way } = settlementOf(attack);
  if (way === 'stopped') return ['Cover stops it, and wears down a step.'];
  const rolled = way === 'rolled';
  if (rolled && attack.sure) return ['No roll'];
  if (rolled && (attack.profile.damage === '0' || !hasChoice(attack.action)))
    return [`Roll ${diceWords(attack)}`];
  const line = (dot: string, shots: readonly Forecast[]) =>
    `${dot} ${wayWords(
      shots[0] ?? shot,
      sum(shots, ({ mean }) => mean),
    )}`;
  const barred = mustRoll(unit, target);
  const instead = volley.map((one) => again(fight, one.attack, rolled ? SURE : undefined));
  const [chosen, other] = [line('●', volley), barred ? `No sure hit: ${barred}` : line('○', instead)];
  const { edge, opening } = edgesOn(fight, unit, target);
  const edges = barred ? [] : unique([edge, opening]).filter(Boolean);
  return [
    ...(rolled ? [chosen, other, `Dice: ${diceWords(attack)}`] : [other, chosen]),
    ...(edges.length ? [`Edge: ${edges.join(', ')}`] : []),
  ];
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
  const land = (amount: number, chance: number, said: Settlement['part']) => {
    if (harm || !amount || !chance) add(harm ? tollOnFoot(harm, amount) : 0, chance);
    else
      for (const [part, share] of landings(fight, target, said, amount)) {
        add(part === 'torso' ? amount : 0, chance * share);
        if (part === 'torso') continue;
        const gain = amount < structureOf(target, part) ? amount * DENT_WORTH : valueOfPart(target, part);
        worth += chance * share * (gain - amount);
      }
  };
  // What a Reliable weapon does on a miss is the target's to place, whatever was aimed at.
  const { reliable } = attack.profile.tags;
  const graze =
    reliable && core.hit < 1 ? reduced(assess(fight, target, sourceOf(attack, true)), reliable) : 0;
  if (graze) land(graze, 1 - core.hit, 'target');
  core.spread.forEach((chance, amount) => {
    land(
      amount,
      graze && amount === graze ? Math.max(0, chance - (1 - core.hit)) : chance,
      settlementOf(attack).part,
    );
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
