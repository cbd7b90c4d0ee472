import type { Effect, Self } from '../../battle/effect.ts';
import { holding, partnerOf } from '../../battle/grapple.ts';
import { rooted } from '../../battle/movement.ts';
import { relocate } from '../../battle/placing.ts';
import { enemiesOf, hasRoom, nearestRoom } from '../../battle/roster.ts';
import { sees } from '../../battle/sight.ts';
import { addStatus } from '../../battle/status.ts';
import { cellsAround, cellsWithin, terrainAt } from '../../board/board.ts';
import { type Cell, distance, spot } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemyWithin } from '../common/nearby.ts';
import { accuracy } from '../common/phrases.ts';
import { isMeleeBlow } from './melee.ts';
import { tearPlating } from './plating.ts';

const chainAxe: Effect = {
  with: { hit: (self, { isCritical, target }) => isCritical && tearPlating(self, target) },
};

const bristlecrown: Effect = {
  with: {
    aim({ fight, unit }, attack) {
      const { target } = attack;
      if (target.side === unit.side) attack.sure = 'miss';
      else if (target.kind === 'squad' || target.kind === 'suit' || partnerOf(fight, unit) === target)
        attack.extra.push('2');
    },
  },
};

const muscleNetting: Effect = {
  own: {
    aim: (self, attack) =>
      (attack.action === 'ram' || attack.action === 'grapple') && accuracy(self, attack, 1),
  },
  against: {
    afflicting({ fight, unit }, event) {
      const { id, cause } = event.status;
      if (id === 'immobilized' && cause === 'grapple' && holding(fight, unit, 'grapple')?.size === unit.size)
        event.blocked = true;
    },
  },
};

const anchorages = ({ fight, unit }: Self) =>
  cellsWithin(fight.board, spot(unit.at), 3).filter(
    (at) =>
      at !== unit.at &&
      hasRoom(fight, unit, at, unit.side) &&
      sees(fight, unit, spot(at)) &&
      cellsAround(fight.board, { at, size: unit.size }).some(
        (cell) => terrainAt(fight.board, cell).cover >= 2,
      ),
  );

const reinforcedCabling: Effect = {
  actions: [
    {
      id: 'cable-swing',
      cost: 'free',
      limit: 'round',
      target: { kind: 'cell', cells: anchorages },
      blocked: ({ unit }) => rooted(unit),
      perform: ({ fight, unit }, { cell }) =>
        relocate(fight, unit, [nearestRoom(fight, unit, cell)], 'carried'),
      worth({ fight, unit }, { cell }) {
        const gap = (at: Cell) =>
          Math.min(99, ...enemiesOf(fight, unit).map((enemy) => distance({ at, size: unit.size }, enemy)));
        return (gap(unit.at) - gap(cell)) * 0.4;
      },
    },
  ],
};

const sekhmet: Effect = {
  actions: [
    {
      id: 'loose-sekhmet',
      cost: 'protocol',
      limit: 'battle',
      perform({ fight, unit }) {
        addStatus(fight, unit, 'bloodlust');
        addStatus(fight, unit, 'jammed', { cause: 'bloodlust' });
      },
      worth: (self) => (enemyWithin(self, 2) ? 5 : 0),
    },
  ],
  marks: {
    bloodlust: {
      name: 'Bloodlust',
      text: 'Its melee attacks deal +1d6 damage.',
      own: { aim: (_, attack) => isMeleeBlow(attack) && attack.extra.push('1d6') },
    },
  },
};

export const blackbeardGear: Catalogue = {
  'weapon:chain-axe': chainAxe,
  'weapon:bristlecrown-flechette-launcher': bristlecrown,
  'system:synthetic-muscle-netting': muscleNetting,
  'system:reinforced-cabling': reinforcedCabling,
  'system:sekhmet-class-nhp': sekhmet,
};
