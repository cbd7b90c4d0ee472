import { expect } from 'vitest';
import { copy } from '../../src/basics/copy.ts';
import { PRESETS } from '../../src/effects/modules/index.ts';
import { rulesFor } from '../../src/game/game.ts';
import { snapshotOf } from '../../src/saves/save.ts';
import { faultIn } from '../../src/saves/schema/parts.ts';
import { entry, snapshot } from '../../src/saves/schema/save.ts';
import { missingContent, nonsenseIn } from '../../src/saves/sense.ts';
import { autoplay, botDice, refereeFor } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { newGame, reloaded } from '../support/games.ts';

/** Plays the nth of a varied run of games, and checks it after every `stride` commands as a save is checked. */
export function expectReadable(index, most, stride) {
  const game = newGame({
    mode: ['mission', 'campaign', 'skirmish'][index % 3],
    seed: `schema-${index}`,
    level: (index * 7) % 16,
    quick: index % 2 === 0,
    modules: Object.values(PRESETS).at(-1 - (Math.floor(index / 2) % 3)),
  });
  const seats = { squad: index % 4 === 3 ? BOTS.random : BOTS.greedy, enemy: BOTS.greedy };
  const dice = botDice(game);
  let count = 0;
  // With only the enemy at the table, the squad's questions stop the game, as they do for a person.
  for (const played of autoplay(game, seats, dice, refereeFor({ enemy: seats.enemy }, dice))) {
    const place = `game ${index}, command ${++count}`;
    expect(faultIn(entry, reloaded(played)), place).toBeUndefined();
    if (count % stride === 0 || game.pending) {
      const gone = missingContent(rulesFor(game.setup).content, game);
      const fault = faultIn(snapshot, reloaded(snapshotOf(game))) ?? gone ?? nonsenseIn(copy(game));
      expect(fault, place).toBeUndefined();
    }
    if (count >= most) break;
  }
  return count;
}
