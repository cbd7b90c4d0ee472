import type { Module } from '../../rulebook.ts';
import { partModes, pickPart, strikePart, takeAngle, vantage } from './angles.ts';
import { noteCover, wearCover } from './cover.ts';
import { addMomentum, collide, fall, fallIfDropped, spendMomentum } from './impacts.ts';
import { selfDestruct } from './self-destruct.ts';

export const ground: Module = {
  text: 'Cover wears away, flanks and heights count, and falls and collisions hurt.',
  vantage,
  actions: [selfDestruct],
  hooks: {
    modes: partModes,
    aim(fight, attack) {
      takeAngle(fight, attack);
      addMomentum(fight, attack);
    },
    attacking(fight, attack) {
      noteCover(fight, attack);
      pickPart(fight, attack);
    },
    attacked(fight, strike) {
      wearCover(fight, strike);
      strikePart(fight, strike);
      spendMomentum(fight, strike);
    },
    moved: fallIfDropped,
    downed: (fight, { unit, target }) => fall(fight, target, 1, unit),
    collided: collide,
  },
};
