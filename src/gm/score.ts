import { sum } from '../basics/lists.ts';
import { plural } from '../basics/text.ts';
import type { Battle } from '../battle/battle.ts';
import { isDown } from '../effects/objectives/kit.ts';
import { isAlive } from '../pilot/pilot.ts';
import type { Campaign, Tally } from './campaign.ts';
import type { Gm } from './gm.ts';
import { DIFFICULTIES, type Setup } from './setup.ts';

const POINTS = { mission: 500, battle: 300, optional: 100, round: 25, kill: 20, death: -200 };

/** Talking your way past a battle is worth as much as winning it unhurt. */
export const UNFOUGHT: Tally = { won: true, optional: false, spare: 0, kills: 0, health: 100 };

export function tallyOf({ campaign }: Gm, { units, objective, round, outcome }: Battle): Tally {
  const won = outcome?.won === true;
  const mechs = [...units, ...(campaign.mission?.parked ?? [])].filter(({ id }) =>
    campaign.crew.some((pilot) => pilot.id === id),
  );
  const health = sum(mechs, (mech) => (isDown(mech) ? 0 : mech.hp / mech.stats.hp / mechs.length));
  return {
    won,
    optional: won && objective.optional?.met === true,
    spare: won ? Math.max(0, objective.rounds - round) : 0,
    // Drones can be sent out without end, and so could be farmed.
    kills: units.filter(
      (unit) => unit.side === 'enemy' && unit.kind !== 'object' && unit.kind !== 'drone' && isDown(unit),
    ).length,
    health: won ? Math.round(health * 100) : 0,
  };
}

export const deadOf = ({ crew, fallen }: Campaign) => [...fallen, ...crew.filter((pilot) => !isAlive(pilot))];

/** The score, and the sums that make it. */
export function scoreOf(setup: Setup, campaign: Campaign): { total: number; terms: string[] } {
  const { tallies, record } = campaign;
  const counted = (count: number, noun: string, rest: string, each: number) =>
    [`${plural(count, noun)}${rest}`, count * each] as const;
  const over = (part: keyof Tally) => sum(tallies, (tally) => Number(tally[part]));
  const missions = setup.mode === 'skirmish' ? 0 : record.filter(({ won }) => won).length;
  const terms = [
    counted(missions, 'mission', ' won', POINTS.mission),
    counted(over('won'), 'battle', ' won', POINTS.battle),
    counted(over('optional'), 'optional goal', '', POINTS.optional),
    counted(over('spare'), 'round', ' to spare', POINTS.round),
    counted(over('kills'), 'kill', '', POINTS.kill),
    ['HP kept', over('health')] as const,
    counted(deadOf(campaign).length, 'pilot', ' dead', POINTS.death),
  ].filter(([, points]) => points);
  const factor = DIFFICULTIES[setup.difficulty];
  return {
    total: Math.max(0, Math.round(sum(terms, ([, points]) => points) * factor)),
    terms: [
      ...terms.map(([what, points]) => `${what} (${points})`),
      ...(factor === 1 || !terms.length ? [] : [`${setup.difficulty} (x${factor})`]),
    ],
  };
}

export function scoreNote({ setup, campaign }: Gm): string {
  const { total, terms } = scoreOf(setup, campaign);
  return `Score ${total}${terms.length ? `: ${terms.join(', ')}` : ''}`;
}
