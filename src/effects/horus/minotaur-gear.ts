import { best } from '../../basics/lists.ts';
import { profileFault, reaches, wieldedProfiles } from '../../battle/attack/profile.ts';
import { expectedDamage, planShot, shoot } from '../../battle/attack/shoot.ts';
import { dealDamage } from '../../battle/damage.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { markersOf, placeMarker, touches } from '../../battle/markers.ts';
import { addStatus } from '../../battle/status.ts';
import { isHelpless, statusOf, takesTurns, type Unit } from '../../battle/unit.ts';
import { heatCost, statusCost } from '../../battle/worth.ts';
import { distance, spot } from '../../board/cell.ts';
import { average } from '../../dice/formula.ts';
import type { Catalogue } from '../catalogue.ts';
import { covering, enemiesNear } from '../common/nearby.ts';
import { announce } from '../common/phrases.ts';
import { inflict, resultWorth } from '../common/results.ts';
import { aCell } from '../common/using.ts';
import { exploits, techStatus } from './exploit.ts';
import { cellBeside, teleportBeside } from './shared.ts';

const LOGIC_BOMB = techStatus('crippled');
const bombed = (self: Self, target: Unit) => [target, ...enemiesNear(self, 2, target)];

const viralLogic = exploits({
  id: 'logic-bomb',
  label: 'Logic bomb: Cripple it and all near it',
  onHit: (self, target) => inflict(self, bombed(self, target), LOGIC_BOMB),
  worth: (self, target) => resultWorth(self, bombed(self, target), LOGIC_BOMB),
});

const systemSync: Effect = {
  ...exploits({
    id: 'desync',
    label: 'Desync: moving hurts it',
    allows: (_, target) => target.stats.speed > 0,
    onHit: (self, target) => inflict(self, [target], techStatus('desynced')),
    worth: ({ fight }, target) => statusCost(fight, target, 'desynced'),
  }),
  marks: {
    desynced: {
      name: 'Desynced',
      text: 'Takes 1 energy, AP, for each cell that it walks or Boosts.',
      harmful: true,
      own: {
        moved(self, { path, how }) {
          const { fight, unit } = self;
          if (how !== 'walk' && how !== 'boost') return;
          announce(self);
          const by = fight.find(statusOf(unit, 'desynced')?.by);
          dealDamage(fight, unit, path.length, { unit: by, type: 'energy', ap: true });
        },
      },
    },
  },
};

const metafoldCarver: Effect = {
  actions: [
    {
      id: 'metafold-carver',
      cost: 'short',
      heat: 1,
      tech: true,
      target: { kind: 'ally', range: 'sensors', blind: true },
      allows: ({ fight, unit }, { target }) =>
        target.stats.speed > 0 && distance(unit, target) > 1 && cellBeside(fight, target, unit) !== undefined,
      perform: ({ fight, unit }, { target }) => teleportBeside(fight, target, unit),
      worth(self, { target }) {
        const escaped = enemiesNear(self, 3, target).length - enemiesNear(self, 3).length;
        const frail = takesTurns(target) && target.hp * 2 <= target.stats.hp;
        return (frail ? escaped * 3 : 0) - heatCost(self.unit, 1);
      },
    },
  ],
};

const fieldAt = covering({ shape: 'blast', size: 2 });

const interdictionField: Effect = {
  actions: [
    {
      id: 'interdiction-field',
      cost: 'short',
      heat: 2,
      target: aCell('sensors'),
      area: fieldAt,
      perform: (self, order) =>
        void placeMarker(self.fight, self.unit, 'interdiction', fieldAt(self, order), 1),
      worth(self, order) {
        const { fight, unit } = self;
        if (markersOf(fight, unit, 'interdiction').length) return 0;
        return enemiesNear(self, 2, spot(order.cell)).length * 1.5 - heatCost(unit, 2);
      },
    },
  ],
  markers: {
    interdiction: {
      name: 'Interdiction Field',
      text: 'An enemy of its owner that steps into it, out of it or within it is Immobilized for the rest of that turn.',
      glyph: '><',
      danger: 1,
      any: {
        stepped(self, { unit: mover, from, how }) {
          const { fight, unit, marker } = self;
          if (!marker || mover.side === unit.side || (how !== 'walk' && how !== 'boost')) return;
          if (![from, mover.at].some((at) => touches({ at, size: mover.size }, marker.cells))) return;
          announce(self);
          addStatus(fight, mover, 'immobilized', { by: unit, lasts: 0, cause: 'interdiction' });
        },
      },
    },
  },
};

const BETRAYAL = { action: 'law-of-blades' };

/** The shot that the puppet would take at its own side. */
function betrayal(self: Self, puppet: Unit) {
  if (isHelpless(puppet)) return undefined;
  const shots = enemiesNear(self, Infinity, puppet).flatMap((victim) => {
    const weapons = wieldedProfiles(self.fight, puppet).filter(
      (weapon) => !weapon.area && !profileFault(weapon) && reaches(self.fight, weapon, victim),
    );
    const weapon = best(weapons, ({ damage }) => average(damage));
    return weapon ? [{ victim, weapon }] : [];
  });
  return best(shots, ({ victim }) => -distance(puppet, victim));
}

const lawOfBlades = exploits({
  id: 'law-of-blades',
  label: 'Turn it on its own side',
  allows: (self, target) => !!betrayal(self, target),
  onHit(self, target) {
    const shot = betrayal(self, target);
    if (shot) shoot(self.fight, shot.weapon, shot.victim, BETRAYAL);
  },
  worth(self, target) {
    const shot = betrayal(self, target);
    return shot ? -expectedDamage(self.fight, planShot(self.fight, shot.weapon, shot.victim, BETRAYAL)) : 0;
  },
});

export const minotaurGear: Catalogue = {
  'system:viral-logic-suite': viralLogic,
  'system:aggressive-system-sync': systemSync,
  'system:metafold-carver': metafoldCarver,
  'system:interdiction-field': interdictionField,
  'system:law-of-blades': lawOfBlades,
};
