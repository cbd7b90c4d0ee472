import { standUp } from '../../../battle/actions/moving.ts';
import type { Action, Mark, Self } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Gait, Shapes, Triggers } from '../../../battle/hooks.ts';
import { gaitOf, paceOf, type Reach, reachOf, rooted, travel } from '../../../battle/movement.ts';
import { statsOf } from '../../../battle/stats.ts';
import { addStatus, endStatus } from '../../../battle/status.ts';
import { turnOf } from '../../../battle/turn.ts';
import { has, isActive, isOnFoot, type Unit } from '../../../battle/unit.ts';
import { regionAt } from '../../../board/board.ts';
import type { Cell } from '../../../board/cell.ts';
import { addStrain, capacityOf, strainCost, strainOf } from '../shared/strain.ts';
import { MANY_LEGS, ON_FOOT, SLOWED_CELLS } from './conversion.ts';
import { zonesWithin } from './map.ts';
import { flankingWorth } from './odds.ts';
import { FLANKING, FULL } from './terms.ts';

/** More movement than any way through three zones takes. */
const AMPLE = 48;

const keepsToZone = (fight: Fight, unit: Unit) =>
  has(unit, 'crippled') || !!turnOf(fight, unit)?.used.includes(FLANKING);

const fliesFast = (fight: Fight, gait: Gait) =>
  paceOf(gait) > 1 || (gait.flying && statsOf(fight, gait.unit).speed >= 2 * gait.unit.stats.speed);

/** A move is a walk through the zones that its speed allows. A Boost is a move at full speed. */
export function reach(fight: Fight, unit: Unit, boost: boolean): Reach {
  const gait = gaitOf(fight, unit, boost);
  if (isOnFoot(unit)) return reachOf(fight, gait, ON_FOOT);
  const borders = (boost ? 2 : 1) + (fliesFast(fight, gait) ? 1 : 0);
  const zones = zonesWithin(fight.board, unit.at, keepsToZone(fight, unit) ? 0 : borders);
  gait.tolls = [
    ...gait.tolls.map((toll) => (cell: Cell) => (toll(cell) * AMPLE) / (SLOWED_CELLS + 1)),
    (cell) => (zones.has(regionAt(fight.board, cell)) ? 0 : Infinity),
  ];
  return reachOf(fight, gait, AMPLE);
}

/** Movement that an effect has given or taken. An interruption counts from a standing start. */
function granted(fight: Fight, unit: Unit): number {
  const turn = turnOf(fight, unit);
  return (turn?.extraMove ?? 0) + (turn?.resumes ? statsOf(fight, unit).speed : 0);
}

/** Granted movement is free. A turn has one speed, which binds whatever else counts as a Boost too. */
export function priceSpeed(fight: Fight, price: Shapes['price']): void {
  const { unit, action } = price;
  if (action === 'move' && granted(fight, unit) > 0) price.cost = 'move';
  if (action !== 'boost' || rooted(unit)) return;
  if (keepsToZone(fight, unit)) price.blocked ??= 'this turn is at flanking speed';
  else if (turnOf(fight, unit)?.used.includes('move')) price.blocked ??= 'this turn is at half speed';
}

function stuck({ fight, unit }: Self): string | undefined {
  const left = statsOf(fight, unit).speed + Math.min(0, granted(fight, unit));
  return rooted(unit) ?? (left > 0 ? undefined : 'no movement left');
}

const strains = (unit: Unit, speed: string) => speed === FULL || !MANY_LEGS.includes(unit.model);

function tollOf({ fight, unit }: Self, speed: string) {
  if (!strains(unit, speed) || (turnOf(fight, unit) && has(unit, speed))) return undefined;
  const [pilot, next] = [fight.pilotOf(unit), strainOf(fight, unit) + 1];
  const most = capacityOf(fight, unit);
  const cost = pilot ? strainCost(pilot, 1) : next < most ? (1.8 * next) / most : 50;
  return { text: next < most ? '1 strain' : 'a trait!', cost };
}

const takeSpeed = ({ fight, unit }: Pick<Self, 'fight' | 'unit'>, speed: string) =>
  void addStatus(fight, unit, speed, { ends: 'turn-start' });

/** An effect's own way to Boost is at full speed like any other. */
export function noteBoost(fight: Fight, { unit, action }: Triggers['acted']): void {
  if (action === 'boost' && isActive(unit) && !has(unit, FULL)) takeSpeed({ fight, unit }, FULL);
}

const going = (boost: boolean) => ({
  cost: 'short' as const,
  quiet: true,
  undoable: true,
  target: { kind: 'cell', cells: ({ fight, unit }: Self) => reach(fight, unit, boost).cells } as const,
  perform(self: Self, { cell }: { cell: Cell }) {
    const { fight, unit } = self;
    const { gait, paths } = reach(fight, unit, boost);
    const turn = turnOf(fight, unit);
    if (turn && boost) turn.boosts++;
    else if (turn) turn.extraMove -= Math.max(0, granted(fight, unit));
    if (boost || (has(unit, 'crippled') && !isOnFoot(unit))) takeSpeed(self, boost ? FULL : FLANKING);
    travel(fight, gait, paths.to(cell));
  },
});

const move: Action = {
  ...going(false),
  id: 'move',
  name: 'Half speed',
  text: 'Go anywhere in this zone or an adjacent one.',
  blocked: (self) =>
    stuck(self) ??
    (turnOf(self.fight, self.unit)?.boosts && granted(self.fight, self.unit) <= 0
      ? 'this turn is at full speed'
      : undefined),
};

const boost: Action = {
  ...going(true),
  id: 'boost',
  name: 'Full speed',
  text: 'Go up to two zones, for 1 strain a turn. Until your next turn, enemies must roll to hit you.',
  relevant: ({ unit }) => !isOnFoot(unit),
  toll: (self) => tollOf(self, FULL),
  blocked: stuck,
};

const flank: Action = {
  id: FLANKING,
  name: 'Flanking speed',
  text: 'Keep to this zone. Until your next turn, enemies must roll to hit you, and what makes no roll misses.',
  cost: 'protocol',
  shortcut: 'v',
  undoable: true,
  relevant: ({ unit }) => unit.kind === 'mech' || unit.kind === 'vehicle',
  blocked: stuck,
  toll: (self) => tollOf(self, FLANKING),
  worth: (self) => flankingWorth(self.fight, self.unit) - (tollOf(self, FLANKING)?.cost ?? 0),
  perform: (self) => takeSpeed(self, FLANKING),
};

const stand: Action = {
  ...standUp,
  text: 'Stop being Prone. It is one of the two things of a turn.',
  cost: 'short',
  blocked: ({ unit }) => (has(unit, 'immobilized') ? 'Immobilized' : undefined),
  perform: ({ fight, unit }) => endStatus(fight, unit, 'prone'),
};

const circle: Action = { ...move, name: 'Move in this zone' };
const walk: Action = { ...move, name: 'Move', text: 'Cross half a zone.' };

export const movesOf = (fight: Fight, unit: Unit): Action[] => [
  isOnFoot(unit) ? walk : keepsToZone(fight, unit) ? circle : move,
  boost,
  flank,
  stand,
];

/** The strain comes as the turn ends, so that until then a move can be undone. */
const speed = (id: string, name: string, text: string): Mark => ({
  name,
  text,
  own: { turnEnd: ({ fight, unit }) => strains(unit, id) && addStrain(fight, unit, 1) },
});

export const SPEED_MARKS = {
  [FLANKING]: speed(
    FLANKING,
    'Flanking speed',
    'Until its next turn it must be rolled against, and what makes no roll misses it.',
  ),
  [FULL]: speed(FULL, 'Full speed', 'Until its next turn it must be rolled against.'),
};
