import type { Effect } from '../../battle/effect.ts';
import { addHeat } from '../../battle/heat.ts';
import { firstTime } from '../../battle/memory.ts';
import { addStatus } from '../../battle/status.ts';
import { has, type Unit } from '../../battle/unit.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy, announce } from '../common/phrases.ts';
import { stancePower } from '../common/stance.ts';

/** It goes by steps, not by the mark, so that the preview of a move counts the cloak. */
const isCloaked = (unit: Unit) => unit.steps >= 3;

const flashCloak: Effect = {
  own: {
    gait(_, gait) {
      gait.provokes = false;
    },
    moved({ fight, unit }) {
      if (isCloaked(unit)) addStatus(fight, unit, 'flash-cloak', { ends: 'turn-start' });
    },
  },
  against: {
    aim({ unit }, attack) {
      if (isCloaked(unit) && attack.profile.kind === 'ranged') attack.cover = attack.cover ? 2 : 1;
    },
  },
  marks: {
    'flash-cloak': { name: 'Cloaked', text: 'No cover counts as light cover, and light cover as heavy.' },
  },
};

const ghostRun = stancePower('ghost-run', 10, {
  name: 'Ghost Run',
  text: 'While it is cloaked, its weapons have +1 Accuracy and each Attack deals +2.',
  own: {
    aim(self, attack) {
      if (!isCloaked(self.unit) || !attack.gear) return;
      accuracy(self, attack, 1);
      if (attack.action === 'attack' && !attack.followUp) attack.extra.push('2');
    },
  },
});

const reactiveWeave: Effect = {
  against: {
    afflicting(self, event) {
      if (event.status.id !== 'braced' || !firstTime(self, 'battle')) return;
      event.blocked = true;
      announce(self);
    },
  },
};

const activeCamouflage: Effect = {
  heats: true,
  own: {
    concealment(_, event) {
      event.concealed = true;
    },
    check(_, check) {
      check.sure ||= check.purpose === 'hide';
    },
    turnStart({ fight, unit }) {
      if (has(unit, 'hidden')) addHeat(fight, unit, 2);
    },
  },
};

const shockWreath: Effect = {
  heats: true,
  own: {
    profile(_, { weapon, size, tags }) {
      if (weapon !== 'melee' || size === 'auxiliary') return;
      tags.burn = (tags.burn ?? 0) + 2;
      tags.heat = (tags.heat ?? 0) + 1;
    },
  },
};

export const metalmark: Catalogue = {
  'trait:metalmark': flashCloak,
  'power:metalmark': ghostRun,
  'system:reactive-weave': reactiveWeave,
  'system:active-camouflage': activeCamouflage,
  'system:shock-wreath': shockWreath,
};
