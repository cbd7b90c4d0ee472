import type { Module } from '../rulebook.ts';
import { addStrain, HEAVY_STRAIN, LIGHT_STRAIN } from './shared/strain.ts';
import { woundOf } from './shared/wounds.ts';

export const cockpit: Module = {
  text: 'Hits on the torso can hurt the pilot, and losing the mech always does.',
  hooks: {
    harmed(fight, harm) {
      const wound = woundOf(fight, harm);
      if (wound?.part !== 'torso' || wound.face() !== 1) return;
      wound.read = true;
      addStrain(fight, harm.target, LIGHT_STRAIN);
    },
    fell(fight, { target }) {
      if (target.kind === 'mech' && target.state === 'destroyed' && target.pilot)
        addStrain(fight, target, HEAVY_STRAIN);
    },
  },
};
