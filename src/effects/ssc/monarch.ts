import { reaches } from '../../battle/attack/profile.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { firstTime } from '../../battle/memory.ts';
import { enemiesOf } from '../../battle/roster.ts';
import { has, isActive, isHelpless, type Unit } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { freeAttack } from '../common/free-attack.ts';
import { meriting } from '../common/handlers.ts';
import { nearest } from '../common/nearby.ts';
import { announce, extendRange } from '../common/phrases.ts';
import { launching, lockOnTo, MISSILE_MARKS, missilesAt, planMissiles, sendMissiles } from './missiles.ts';

const avengerSilos: Effect = {
  actions: [{ id: 'guided-missile', name: 'Guided Missile', cost: 'free', limit: 'round', ...launching(1) }],
  own: meriting(['lock-on'], (_, target) => (has(target, 'locked-on') ? 0 : 2.5 * missilesAt(target))),
  marks: MISSILE_MARKS,
};

const everyEnemy = ({ fight, unit }: Self) => enemiesOf(fight, unit);

const divinePunishment: Effect = {
  actions: [
    {
      id: 'divine-punishment',
      cost: 'short',
      limit: 'mission',
      tech: true,
      blocked: (self) => (everyEnemy(self).length ? undefined : 'no enemy to be seen'),
      attacks: (self) => everyEnemy(self).flatMap((enemy) => planMissiles(self, enemy)),
      perform(self) {
        for (const enemy of everyEnemy(self)) sendMissiles(self, enemy);
        const first = nearest(everyEnemy(self), self.unit);
        if (first) lockOnTo(self, first);
      },
    },
  ],
};

const sharangaMissiles: Effect = {
  with: {
    attacked(self, { profile, target }) {
      if (isHelpless(self.unit)) return;
      const isSecond = (enemy: Unit) =>
        enemy !== target && distance(enemy, target) <= 3 && reaches(self.fight, profile, enemy);
      freeAttack(self, (enemy) => (isSecond(enemy) ? profile : undefined), { free: true, followUp: true });
    },
  },
};

const pinakaMissiles: Effect = {
  with: {
    missed(self, { target }) {
      if (target.side !== self.unit.side && isActive(target)) sendMissiles(self, target);
    },
  },
};

const stabilizerMod: Effect = {
  own: {
    profile({ unit }, profile) {
      const heavy = profile.weapon === 'launcher' || profile.weapon === 'cannon';
      if (heavy && !unit.steps) extendRange(profile, 5);
    },
  },
};

const tlaloc: Effect = {
  own: {
    missed(self, { gear, target }) {
      if (!gear || target.side === self.unit.side || !isActive(target) || !firstTime(self, 'round')) return;
      announce(self);
      lockOnTo(self, target);
    },
  },
};

export const monarch: Catalogue = {
  'trait:monarch': avengerSilos,
  'power:monarch': divinePunishment,
  'weapon:sharanga-missiles': sharangaMissiles,
  'weapon:pinaka-missiles': pinakaMissiles,
  'system:javelin-rockets': { actions: [{ id: 'javelin-rockets', cost: 'short', ...launching(2) }] },
  'system:stabilizer-mod': stabilizerMod,
  'system:tlaloc-class-nhp': tlaloc,
};
