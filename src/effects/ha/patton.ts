import { best, unique } from '../../basics/lists.ts';
import type { Action, Effect, Self } from '../../battle/effect.ts';
import { markersOf, placeMarker, removeMarker } from '../../battle/markers.ts';
import { unitsIn } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import type { Unit } from '../../battle/unit.ts';
import { cellsAround, cellsWithin } from '../../board/board.ts';
import { distance, spot } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { layingMine, mine } from '../common/mines.ts';
import { enemiesNear } from '../common/nearby.ts';
import { inflict, resultWorth } from '../common/results.ts';
import { aCell, using } from '../common/using.ts';

const MINE = 'sown-mine';
const THROW = 15;
const CHARGE = { save: 'agility', damage: '2d6+2', type: 'explosive' } as const;

const sowing = layingMine(MINE);

const sowMine: Action = {
  ...sowing,
  id: 'sow-mine',
  name: 'Sow a Mine',
  text: 'Free, once a turn: lay a mine within 10. It arms as the round ends.',
  cost: 'free',
  limit: 'turn',
  target: aCell(10),
};

const grenadeCells = (self: Self) =>
  unique(enemiesNear(self, THROW + 1).flatMap((enemy) => cellsWithin(self.fight.board, enemy, 1))).filter(
    (cell) => distance(self.unit, spot(cell)) <= THROW,
  );

const lobGrenade = using({
  id: 'lob-grenade',
  name: 'Lob a Grenade',
  heat: 1,
  text: '1 heat. Blast 1 within 15, with no need of sight: 2d6+2 explosive, halved by an Agility check.',
  cost: 'short',
  target: { kind: 'cell', cells: grenadeCells },
  area: { shape: 'blast', size: 1 },
  result: CHARGE,
});

const assaultLauncher: Effect = {
  actions: [sowMine, lobGrenade],
  markers: {
    [MINE]: mine({
      name: 'Sown Mine',
      glyph: '*.',
      text: 'Once armed, it goes off when an enemy on the ground moves within 1: 2d6+2 explosive to all that close, halved by an Agility check.',
      radius: 1,
      result: CHARGE,
    }),
  },
};

const minesOf = ({ fight, unit }: Self) => markersOf(fight, unit, MINE);
const minedCells = (self: Self) =>
  unique(
    minesOf(self).flatMap(({ cells }) =>
      cells.flatMap((cell) => cellsWithin(self.fight.board, spot(cell), 1)),
    ),
  );
const caught = (self: Self) => unitsIn(self.fight, minedCells(self));

const detonate: Action = {
  id: 'detonate-mines',
  name: 'Detonate',
  text: 'Set off all your sown mines, armed or not, as one blast: each unit is hit once.',
  cost: 'short',
  blocked: (self) => (minesOf(self).length ? undefined : 'no mines are down'),
  area: minedCells,
  worth: (self) => resultWorth(self, caught(self), CHARGE) - minesOf(self).length * 0.5,
  perform(self) {
    const victims = caught(self);
    for (const marker of minesOf(self)) removeMarker(self.fight, marker);
    inflict(self, victims, CHARGE);
  },
};

const quarries = (self: Self) =>
  enemiesNear(self, THROW)
    .sort((a, b) => distance(self.unit, a) - distance(self.unit, b))
    .slice(0, 5);

/** On the Patton's side of the enemy, which is the way that it will want to go. */
function mineBeside(self: Self, enemy: Unit): void {
  const { fight, unit } = self;
  const free = cellsAround(fight.board, enemy).filter((cell) =>
    sowing.allows?.(self, { target: unit, cell }),
  );
  const cell = best(free, (at) => -distance(unit, spot(at)));
  if (cell !== undefined) placeMarker(fight, unit, MINE, [cell]);
}

const deathCloud: Effect = {
  actions: [
    {
      id: 'death-cloud',
      cost: 'short',
      limit: 'mission',
      blocked: (self) => (quarries(self).length ? undefined : `no enemy within ${THROW}`),
      worth: (self) => quarries(self).length * 2.5 - 2,
      perform(self) {
        for (const enemy of quarries(self)) mineBeside(self, enemy);
        addStatus(self.fight, self.unit, 'death-cloud', { ends: 'battle' });
      },
    },
  ],
  marks: {
    'death-cloud': {
      name: 'Death Cloud',
      text: 'A short action sets off all its sown mines.',
      actions: [detonate],
    },
  },
};

export const patton: Catalogue = { 'trait:patton': assaultLauncher, 'power:patton': deathCloud };
