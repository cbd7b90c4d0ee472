import { sum } from '../../basics/lists.ts';
import type { Action, Effect, MarkerKind, Self } from '../../battle/effect.ts';
import { markersOf, placeMarker } from '../../battle/markers.ts';
import { unitsIn } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { batter } from '../../battle/terrain.ts';
import { has, knownTo } from '../../battle/unit.ts';
import { harmWorth } from '../../battle/worth.ts';
import type { Area } from '../../board/area.ts';
import { distance } from '../../board/cell.ts';
import { average } from '../../dice/formula.ts';
import type { Catalogue } from '../catalogue.ts';
import { NO_ARMOR } from '../common/handlers.ts';
import { covering } from '../common/nearby.ts';
import { withPunch } from '../common/phrases.ts';
import { inflict, type Result } from '../common/results.ts';
import { crushing, upholding } from './kit.ts';

/** Most who are warned get clear, so a bot values each unit under a warning at no more than a shot. */
const WARNING_WORTH = 3;

/** The part of an action that marks an area for the end of the next round, by when everybody has had a turn. */
function warning(kind: string, shape: Area): Pick<Action, 'area' | 'perform' | 'worth'> {
  const area = covering(shape);
  return {
    area,
    perform: (self, order) => void placeMarker(self.fight, self.unit, kind, area(self, order), 1),
    worth: (self, order) =>
      sum(unitsIn(self.fight, area(self, order)), (victim) =>
        knownTo(victim, self.unit.side) ? harmWorth(self.unit, victim, WARNING_WORTH) : 0,
      ),
  };
}

/** The part of a marker that strikes its cells as it runs out. */
function landing(dice: string, result: Result, after?: (self: Self) => void): Partial<MarkerKind> {
  return {
    danger: average(dice),
    any: {
      roundEnd(self) {
        const { fight, unit, marker } = self;
        if (marker?.until !== fight.battle.round) return;
        const damage = withPunch(unit, dice);
        fight.emit({ type: 'note', text: `The ${self.name} strikes.` });
        inflict(self, unitsIn(fight, marker.cells), { ...result, damage });
        for (const cell of marker.cells) batter(fight, cell, Math.floor(average(damage)), unit);
        after?.(self);
      },
    },
  };
}

const barrageRack: Effect = {
  actions: [
    {
      id: 'call-barrage',
      name: 'Barrage',
      cost: 'short',
      limit: 'turn',
      target: { kind: 'enemy', range: 14, blind: true },
      ...warning('barrage-zone', { shape: 'blast', size: 1 }),
    },
  ],
  markers: {
    'barrage-zone': {
      name: 'Barrage',
      glyph: '!!',
      text: 'As the round after it was marked ends, all here take 3d6 explosive, even if the bombard has fallen.',
      ...landing('3d6', { type: 'explosive' }),
    },
  },
};

const beamWarning = warning('siege-beam-line', { shape: 'line', size: 16 });

const siegeBeam: Effect = {
  actions: [
    {
      id: 'charge-siege-beam',
      cost: 'short',
      target: { kind: 'enemy', range: 10 },
      ...beamWarning,
      blocked({ fight, unit }) {
        if (has(unit, 'vents-open')) return 'its vents are open';
        return markersOf(fight, unit, 'siege-beam-line').length ? 'already charging' : undefined;
      },
      perform(self, order) {
        beamWarning.perform(self, order);
        addStatus(self.fight, self.unit, 'immobilized', { ends: 'round', lasts: 1, cause: 'siege-beam' });
      },
    },
  ],
  against: upholding('siege-beam-line'),
  markers: {
    'siege-beam-line': {
      name: 'Siege Beam',
      glyph: '!=',
      text: 'As the round after it was marked ends, all here take 4d6 AP energy, unless the beam is disabled first.',
      ...landing('4d6', { type: 'energy', ap: true }, ({ fight, unit }) =>
        addStatus(fight, unit, 'vents-open', { ends: 'round', lasts: 1 }),
      ),
    },
  },
  marks: {
    'vents-open': {
      name: 'Vents Open',
      text: 'No armor, and no Siege Beam, until the end of the round.',
      own: NO_ARMOR,
    },
  },
};

const ARMING_DISTANCE = 4;

const deadGround: Effect = {
  own: {
    targeting({ unit }, event) {
      event.barred ||= event.action === 'attack' && distance(unit, event.target) <= ARMING_DISTANCE;
    },
  },
};

export const artillery: Catalogue = {
  'system:barrage-rack': barrageRack,
  'system:siege-beam': siegeBeam,
  'class:colossus': { own: crushing },
  'class:missile-nest': deadGround,
};
