import { expect } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { apply } from '../../src/game/apply.ts';
import { hashOf } from '../../src/game/game.ts';
import { blankPicture, fold, phaseOf, pictureOf, seenByPlayer } from '../../src/game/picture.ts';
import { decider, view } from '../../src/game/view.ts';
import { autoplay } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { expectSound, newGame, reloaded } from './games.ts';

const MOST_COMMANDS = 30_000;

/** Plays a campaign of random legal choices to its end, and counts what was really played. */
export function randomCampaign(changes, played = {}) {
  const game = newGame(changes);
  let commands = 0;
  // The random bot throws if it is ever left without a choice.
  for (const { events } of autoplay(game, { squad: BOTS.random, enemy: BOTS.greedy })) {
    if (++commands > MOST_COMMANDS) throw new Error(`Campaign ${changes.seed} does not end`);
    for (const { type } of events) played[type] = (played[type] ?? 0) + 1;
    if (game.campaign.field) expectSound(game.campaign.field, changes.seed);
  }
  expect(phaseOf(game)).toBe('ended');
  played.commands = (played.commands ?? 0) + commands;
  return played;
}

/**
 * Plays two games in step, with every one of the squad's questions put to it as a command. One is reloaded
 * from JSON after every command. Returns how many questions interrupted a command.
 */
export function twinGames(changes, squad, most = MOST_COMMANDS) {
  const game = newGame(changes);
  let twin = reloaded(game);
  const dice = seededDice(changes.seed, 'twins');
  const picture = blankPicture();
  let questions = 0;
  for (let count = 0; count < most && phaseOf(game) !== 'ended'; count++) {
    const side = decider(game);
    const command = (side === 'squad' ? squad : BOTS.greedy).choose(view(game, side), dice);
    const events = reloaded(apply(game, command));
    expect(reloaded(apply(twin, command)), command.id).toEqual(events);
    twin = reloaded(twin);
    for (const event of events.filter(seenByPlayer)) fold(picture, event);
    expect(picture, `${changes.seed}: ${command.id}`).toEqual(pictureOf(view(game, 'squad')));
    if (game.pending) questions++;
  }
  expect(hashOf(twin)).toBe(hashOf(game));
  return questions;
}
