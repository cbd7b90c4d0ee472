import { cellsAround, cellsWithin } from '../../board/board.ts';
import { type Cell, distance, spot } from '../../board/cell.ts';
import { buildSuit } from '../../mech/build.ts';
import { retire } from '../breach.ts';
import { type Contest, contestChance, winsContest } from '../checks.ts';
import { dealDamage } from '../damage.ts';
import type { Action, Self } from '../effect.ts';
import { figureOf } from '../figure.ts';
import { holding, partnerOf, takeHold } from '../grapple.ts';
import { addHeat } from '../heat.ts';
import { arrive, enemiesOf, isVacant } from '../roster.ts';
import { addStatus } from '../status.ts';
import { passTurn } from '../turn.ts';
import { createUnit, edit, has, type Unit } from '../unit.ts';

export const EJECT_RANGE = 6;

const inCockpit = ({ fight, unit }: Self) => unit.kind === 'mech' && fight.pilotOf(unit) !== undefined;
const onFoot = ({ unit }: Self) => unit.kind === 'suit' && unit.pilot !== undefined;
const vacant = ({ fight, unit }: Self, cells: Cell[]) =>
  cells.filter((cell) => isVacant(fight, cell, unit.side));

/** What is left of the turn goes with the pilot. */
function handOver({ fight, unit }: Self, to: Unit): void {
  const { turn } = fight.battle;
  edit(to).acted = unit.acted;
  if (turn) passTurn(fight, { ...turn, unit: to.id });
}

function climbOut(self: Self, at: Cell): void {
  const { fight, unit } = self;
  const pilot = fight.pilotOf(unit);
  if (!pilot) return;
  const { name, tag, side } = unit;
  const machine = buildSuit(fight.rules.content, fight.rules.suit, pilot);
  const suit = createUnit(machine, { id: `s${++fight.battle.serial}`, name, tag, side, pilot: pilot.id, at });
  Object.assign(edit(unit), { pilot: undefined, name: `${name}'s ${unit.modelName}` });
  retire(fight, unit, 'idle');
  fight.emit({ type: 'appeared', unit: unit.id, figure: figureOf(fight, unit), how: 'changed' });
  handOver(self, arrive(fight, suit));
  fight.fire('vacated', { unit: suit, target: unit });
}

export const eject: Action = {
  id: 'eject',
  name: 'Eject',
  cost: 'short',
  target: {
    kind: 'cell',
    cells: (self) => vacant(self, cellsWithin(self.fight.board, self.unit, EJECT_RANGE)),
  },
  relevant: inCockpit,
  perform(self, { cell }) {
    addStatus(self.fight, self.unit, 'impaired', { ends: 'never', cause: 'ejected' });
    climbOut(self, cell);
  },
  worth({ fight, unit }, { cell }) {
    if (!has(unit, 'overloading')) return 0;
    const clear = Math.min(
      ...[unit, ...enemiesOf(fight, unit)].map((danger) => distance(danger, spot(cell))),
    );
    return 10 + clear;
  },
};

export const dismount: Action = {
  id: 'dismount',
  name: 'Dismount',
  cost: 'long',
  target: { kind: 'cell', cells: (self) => vacant(self, cellsAround(self.fight.board, self.unit)) },
  relevant: inCockpit,
  perform: (self, { cell }) => climbOut(self, cell),
};

export const mount: Action = {
  id: 'mount',
  name: 'Mount',
  cost: 'long',
  target: { kind: 'unit', range: 1, fallen: true },
  relevant: onFoot,
  allows: ({ unit }, { target }) =>
    target.kind === 'mech' &&
    !target.pilot &&
    (target.state === 'idle' || (target.state === 'active' && target.side === unit.side && target.tough)),
  worth: (_, { target }) => (has(target, 'overloading') ? 0 : 12),
  perform(self, { target }) {
    const { fight, unit } = self;
    const { name, tag, side, pilot, skills } = unit;
    retire(fight, unit, 'gone');
    Object.assign(edit(target), { name, tag, side, pilot, skills, state: 'active' });
    fight.relisten();
    fight.emit({ type: 'appeared', unit: target.id, figure: figureOf(fight, target), how: 'changed' });
    handOver(self, target);
  },
};

const CLIMB: Contest = { stat: 'agility', against: 'hull', purpose: 'jockey' };

const MISCHIEF = [
  { id: 'damage', label: 'Tear at it: 4 damage' },
  { id: 'impair', label: 'Blind it: Impaired' },
  { id: 'heat', label: 'Block its vents: 2 heat' },
];

/** Climbing on takes an opposed check; staying on does not. */
export const jockey: Action = {
  id: 'jockey',
  name: 'Jockey',
  cost: 'long',
  target: { kind: 'enemy', range: 1 },
  relevant: onFoot,
  options: () => MISCHIEF,
  allows: ({ fight, unit }, { target }) =>
    (target.kind === 'mech' || target.kind === 'vehicle') && (partnerOf(fight, unit) ?? target) === target,
  chance: ({ fight, unit }, { target }) =>
    holding(fight, unit, 'jockey') ? 1 : contestChance(fight, unit, target, CLIMB),
  worth: (self, order) => (jockey.chance?.(self, order) ?? 0) * (order.option === 'damage' ? 5 : 2),
  perform({ fight, unit }, { target, option }) {
    if (!holding(fight, unit, 'jockey')) {
      if (!winsContest(fight, unit, target, CLIMB)) return;
      takeHold(fight, unit, target, 'jockey');
    }
    if (option === 'impair') addStatus(fight, target, 'impaired', { by: unit });
    else if (option === 'heat') addHeat(fight, target, 2, unit);
    else dealDamage(fight, target, 4, { unit, type: 'kinetic', ap: true });
  },
};
