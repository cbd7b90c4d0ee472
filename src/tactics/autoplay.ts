import { type Dice, seededDice } from '../dice/dice.ts';
import type { Side } from '../dice/table.ts';
import { apply, type Referee } from '../game/apply.ts';
import type { Command, Game } from '../game/game.ts';
import { type GameEvent, phaseOf } from '../game/picture.ts';
import { decider, view } from '../game/view.ts';
import type { Bot } from './bots.ts';

/** One line of a game's log. */
export interface Entry extends Command {
  readonly events: readonly GameEvent[];
}

/** Who plays each side. A side left out is a person's. */
export type Seats = Partial<Record<Side, Bot>>;

export const botDice = (game: Game) => seededDice(game.setup.seed, 'bots');

/** Seated bots answer for their sides; `standing` answers for a person, where they have left orders. */
export const refereeFor = (seats: Seats, dice: Dice, standing?: Referee['answer']): Referee => ({
  answer: (question) => seats[question.side]?.answer(question, dice) ?? standing?.(question),
  unattended: !!(seats.squad && seats.enemy),
});

export const botCommand = (game: Game, bot: Bot, dice: Dice) => bot.choose(view(game, decider(game)), dice);

/** Plays the bots' commands, one at a time, until a person is needed or the game is over. */
export function* autoplay(
  game: Game,
  seats: Seats,
  dice = botDice(game),
  referee = refereeFor(seats, dice),
): Generator<Entry> {
  while (phaseOf(game) !== 'ended') {
    const bot = seats[decider(game)];
    if (!bot) return;
    const command = botCommand(game, bot, dice);
    yield { ...command, events: apply(game, command, referee) };
  }
}
