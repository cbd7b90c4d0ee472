import { gmOf } from '../../src/game/game.ts';
import { inKit } from '../../src/mech/loadout.ts';
import { autoplay } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { newGame } from '../support/games.ts';

/** Bots play a whole mission, with the squad in the example pack's frame. Gives every event. */
export function playMission(pack, seed, bot = BOTS.greedy) {
  const game = newGame({ mode: 'mission', seed, pack });
  const { content } = gmOf(game);
  const events = [];
  for (const entry of autoplay(game, { squad: bot, enemy: bot })) {
    events.push(...entry.events);
    if (game.campaign.stage.at === 'briefing')
      for (const pilot of game.campaign.crew) Object.assign(pilot, inKit(content, 'stevedore'));
  }
  return events;
}
