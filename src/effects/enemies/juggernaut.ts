import { times, unique } from '../../basics/lists.ts';
import type { Action, Effect, MarkerKind, Order, Self } from '../../battle/effect.ts';
import { markersOf, placeMarker, touches } from '../../battle/markers.ts';
import { recall, remember } from '../../battle/memory.ts';
import { rooted } from '../../battle/movement.ts';
import { slide } from '../../battle/placing.ts';
import { addStatus } from '../../battle/status.ts';
import { wreck } from '../../battle/terrain.ts';
import { grantMove } from '../../battle/turn.ts';
import { takesTurns } from '../../battle/unit.ts';
import { inside } from '../../board/board.ts';
import { type Cell, distance, footprint, heading, spot } from '../../board/cell.ts';
import { average } from '../../dice/formula.ts';
import type { Catalogue } from '../catalogue.ts';
import { announce, clearMarkers, withPunch } from '../common/phrases.ts';
import { inflict } from '../common/results.ts';
import { crushing, upholding } from './kit.ts';

const LANE = 'stampede-lane';
const LENGTH = 6;
const IMPACT = '3d6';
/** More than any unit could move in a turn, Boosts and all. */
const ALL_MOVEMENT = 99;

function laneTo({ fight, unit }: Self, { target }: Order): Cell[] {
  const step = heading(unit, target);
  const stops = times(LENGTH, (index) => footprint({ at: unit.at + step * (index + 1), size: unit.size }));
  return unique(stops.flat()).filter((cell) => inside(fight.board, cell) && distance(unit, spot(cell)) > 0);
}

const markLane: Action = {
  id: 'stampede',
  cost: 'short',
  target: { kind: 'enemy', range: LENGTH },
  blocked: ({ fight, unit }) =>
    rooted(unit) ?? (markersOf(fight, unit, LANE).length ? 'already set to charge' : undefined),
  allows: (self, order) => takesTurns(order.target) && touches(order.target, laneTo(self, order)),
  area: laneTo,
  worth: () => 3.5,
  perform(self, order) {
    const { fight, unit } = self;
    placeMarker(fight, unit, LANE, laneTo(self, order), 1);
    remember(self, 'battle', heading(unit, order.target), 'step');
    remember(self, 'battle', fight.battle.units.indexOf(order.target), 'quarry');
    grantMove(fight, unit, -ALL_MOVEMENT);
  },
};

const lane: MarkerKind = {
  name: 'Stampede',
  glyph: '>>',
  text: 'When its target ends a turn, the juggernaut charges along here: 3d6 and Prone to the first unit it meets. Moving it calls this off.',
  danger: average(IMPACT),
};

const stampede: Effect = {
  actions: [markLane],
  markers: { [LANE]: lane },
  against: upholding(LANE),
  any: {
    turnEnd(self, event) {
      const { fight, unit } = self;
      const quarry = fight.battle.units[recall(self, 'battle', 'quarry')];
      if (event.unit !== quarry || !markersOf(fight, unit, LANE).length) return;
      clearMarkers(self, LANE);
      if (rooted(unit)) return;
      announce(self);
      slide(fight, unit, recall(self, 'battle', 'step'), LENGTH, unit);
    },
  },
  own: {
    ...crushing,
    moved: (self) => clearMarkers(self, LANE),
    collided(self, { target, cell, into }) {
      const { fight, unit } = self;
      if (target !== unit) return;
      if (into) inflict(self, [into], { damage: withPunch(unit, IMPACT), status: 'prone' });
      else {
        wreck(fight, cell, unit);
        addStatus(fight, unit, 'prone');
      }
    },
  },
};

export const juggernaut: Catalogue = { 'class:juggernaut': stampede };
