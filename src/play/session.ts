import type { Dice } from '../dice/dice.ts';
import type { Question } from '../dice/table.ts';
import { apply, type Referee } from '../game/apply.ts';
import type { Command, Game } from '../game/game.ts';
import { type GameEvent, seenByPlayer } from '../game/picture.ts';
import { view } from '../game/view.ts';
import type { Recording } from '../saves/recording.ts';
import type { Slot } from '../saves/slot.ts';
import { autoplay, botCommand, botDice, type Entry, refereeFor, type Seats } from '../tactics/autoplay.ts';
import { BOTS, enemyBot } from '../tactics/bots.ts';
import type { Settings } from './settings.ts';

/** Choosing to die is never left to a standing order. */
export const canStand = (question: Question) => question.kind !== 'last-stand';

/** `always` says yes, or takes the advice where there is no yes; `never` says no, where that can be said. */
function standingAnswer(prompts: Settings['prompts'], question: Question): string | undefined {
  const order = canStand(question) ? prompts[question.kind] : undefined;
  if (order !== 'always' && order !== 'never') return undefined;
  const wanted = order === 'always' ? 'yes' : 'no';
  return question.options.some(({ id }) => id === wanted) ? wanted : question.advice;
}

/** A person's game in progress. Every client plays through this, so all play the same game. */
export class Session {
  /** The player's standing orders, by kind of question. */
  prompts: Settings['prompts'] = {};
  private readonly seats: Seats;
  private readonly dice: Dice;
  private readonly referee: Referee;

  constructor(
    readonly recording: Recording,
    readonly slot: Slot,
    /** Something to tell the player first, such as that a backup was opened. */
    readonly notice?: string,
  ) {
    this.seats = { enemy: enemyBot(this.game.setup.difficulty) };
    this.dice = botDice(this.game);
    this.referee = refereeFor(this.seats, this.dice, (question) => standingAnswer(this.prompts, question));
  }

  private get game(): Game {
    return this.recording.game;
  }

  /** The game as the player may know it. */
  view(): Game {
    return view(this.game, 'squad');
  }

  private keep(entry: Entry): GameEvent[] {
    this.recording.add(entry);
    this.slot.touch();
    return entry.events.filter(seenByPlayer);
  }

  /** Plays on until the player is needed, and returns what they saw. */
  resume(): GameEvent[] {
    if (this.game.campaign.stage.at === 'new') return this.give({ id: 'start' });
    const seen: GameEvent[] = [];
    for (const entry of autoplay(this.game, this.seats, this.dice, this.referee))
      seen.push(...this.keep(entry));
    return seen;
  }

  /** Carries out the player's command and the enemy's answer to it. A Refusal changes nothing. */
  give(command: Command): GameEvent[] {
    return [...this.keep({ ...command, events: apply(this.game, command, this.referee) }), ...this.resume()];
  }

  /** What the tactician would do in the player's place. */
  hint(): Command {
    return botCommand(this.game, BOTS.tactician, this.dice);
  }
}
