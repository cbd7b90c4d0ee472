import { closeBattle } from '../../gm/battles.ts';
import { advance } from '../../gm/flow.ts';
import type { Gm } from '../../gm/gm.ts';
import { type Move, move } from '../choice.ts';
import { baseMoves, briefingMoves } from './base.ts';
import { creationMoves } from './creation.ts';
import { hangarMoves } from './hangar.ts';
import { packingMoves } from './packing.ts';
import { restMoves, successionMoves } from './rest.ts';
import { sceneMoves } from './scene.ts';
import { quickMoves, start } from './start.ts';

const onward = (take: () => void) => [move('continue', 'continue', 'Continue', take)];

/** The menu at every stage but a battle under way. */
export function movesOf(gm: Gm): Move[] {
  const { stage, field } = gm.campaign;
  switch (stage.at) {
    case 'new':
      return [move('start', 'continue', 'Start', () => start(gm))];
    case 'quick':
      return quickMoves(gm);
    case 'creation':
      return creationMoves(gm, stage);
    case 'opening':
    case 'told':
      return onward(() => advance(gm));
    case 'base':
      return baseMoves(gm);
    case 'hangar':
      return hangarMoves(gm, gm.pilot(stage.pilot), stage.entered);
    case 'briefing':
      return briefingMoves(gm);
    case 'packing':
      return packingMoves(gm, stage);
    case 'scene':
      return sceneMoves(gm, stage);
    case 'battle':
      return onward(() => {
        if (field?.outcome) closeBattle(gm, field.outcome);
        advance(gm);
      });
    case 'rest':
      return restMoves(gm);
    case 'succession':
      return successionMoves(gm);
    case 'ended':
      return [];
  }
}
