import { best } from '../../../basics/lists.ts';
import { gearOption, gearPicked } from '../../../battle/actions/electronics.ts';
import { specialAttack } from '../../../battle/actions/special.ts';
import { heal } from '../../../battle/damage.ts';
import type { Action, Effect, Self } from '../../../battle/effect.ts';
import { addUses, reloadAll, unloaded } from '../../../battle/gear.ts';
import { firstTime, recall, tally } from '../../../battle/memory.ts';
import { setTerrain } from '../../../battle/terrain.ts';
import { has } from '../../../battle/unit.ts';
import { healingWorth } from '../../../battle/worth.ts';
import { cellsWithin, codeAt } from '../../../board/board.ts';
import { type Cell, distance, spot } from '../../../board/cell.ts';
import type { Option } from '../../../dice/table.ts';
import type { Catalogue } from '../../catalogue.ts';
import { announce } from '../../common/phrases.ts';

const terrainNear = ({ fight, unit }: Self, codes: string) =>
  cellsWithin(fight.board, unit, 1).filter((cell) => codes.includes(codeAt(fight.board, cell)));

const isStripped = (self: Self, cell: Cell) => recall(self, 'battle', `@${cell}`) > 0;
const freshWrecks = (self: Self) => terrainNear(self, 'w').filter((cell) => !isStripped(self, cell));

/** Wreckage that touches is one heap, so a large wreck pays only once. */
function strip(self: Self, cell: Cell): void {
  const { board } = self.fight;
  if (codeAt(board, cell) !== 'w' || isStripped(self, cell)) return;
  tally(self, 'battle', `@${cell}`);
  for (const next of cellsWithin(board, spot(cell), 1)) strip(self, next);
}

const salvage = ({ unit }: Self): Option[] => [
  ...(unit.hp < unit.stats.hp ? [{ id: 'heal', label: 'Heal 1d6' }] : []),
  ...(unloaded(unit).length ? [{ id: 'reload', label: 'Reload every weapon' }] : []),
  ...unit.gear
    .filter(({ uses = 0, maxUses = 0 }) => uses < maxUses)
    .map((gear) => gearOption(gear, 'Regain a use of')),
];

const pickTheBones: Effect = {
  actions: [
    {
      id: 'pick-the-bones',
      cost: 'interact',
      target: { kind: 'cell', cells: freshWrecks },
      relevant: (self) => freshWrecks(self).length > 0,
      blocked: (self) => (salvage(self).length ? undefined : 'nothing needs replacing'),
      options: salvage,
      worth: ({ unit }, { option }) => (option === 'heal' ? healingWorth(unit, 3.5) : 2),
      perform(self, { cell, option }) {
        const { fight, unit } = self;
        strip(self, cell);
        const gear = gearPicked(unit, option);
        if (gear) addUses(fight, unit, gear, 1);
        else if (option === 'reload') reloadAll(fight, unit);
        else heal(fight, unit, fight.dice.roll('1d6'));
      },
    },
  ],
};

const THROW = 5;
const loosePieces = (self: Self) => terrainNear(self, 'lhw');

const throwing = specialAttack({
  id: 'throw-scrap',
  cost: 'short',
  target: { kind: 'enemy', range: THROW },
  means: { kind: 'ranged', range: THROW, damage: '2d6' },
  relevant: ({ unit }) => unit.kind === 'mech',
  blocked: (self) =>
    has(self.unit, 'jammed')
      ? 'Jammed'
      : loosePieces(self).length
        ? undefined
        : 'no cover or wreck beside you',
});

const throwScrap: Action = {
  ...throwing,
  perform(self, order) {
    // The piece furthest from the target, so that the thrower keeps what shelters it.
    const piece = best(loosePieces(self), (cell) => distance(spot(cell), order.target));
    throwing.perform(self, order);
    if (piece !== undefined) setTerrain(self.fight, piece, '.');
  },
};

const wireAndTape: Effect = {
  against: {
    hurting(self, hurt) {
      const { piece, condition } = hurt;
      if (piece.kind === 'core' || condition === 'destroyed' || condition === 'working') return;
      if (!firstTime(self, 'battle', `:${condition}`)) return;
      announce(self);
      hurt.condition = condition === 'damaged' ? 'disabled' : 'working';
    },
  },
};

export const scrapper: Catalogue = {
  'skill:scrapper.1': pickTheBones,
  'skill:scrapper.2': { actions: [throwScrap] },
  'skill:scrapper.3': wireAndTape,
};
