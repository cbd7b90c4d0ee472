import { stepsOf } from '../battle/commands.ts';
import type { Dice } from '../dice/dice.ts';
import { apply, type Referee } from '../game/apply.ts';
import { inBattle } from '../game/choices.ts';
import { type Command, type Game, gmOf } from '../game/game.ts';
import { type GameEvent, phaseOf, seenByPlayer } from '../game/picture.ts';
import { view } from '../game/view.ts';
import type { Recording } from '../saves/recording.ts';
import type { Slot } from '../saves/slot.ts';
import { autoplay, botCommand, botDice, type Entry, refereeFor, type Seats } from '../tactics/autoplay.ts';
import { BOTS, enemyBot } from '../tactics/bots.ts';
import { tactician } from '../tactics/tactician.ts';
import { enterHall } from './hall.ts';
import { DEFAULT_PROMPTS, type Prompts, standingAnswer } from './prompts.ts';

/** Of every game finished since the program began. They are printed when the screens close. */
export const results: string[][] = [];

/** A person's game in progress. Every client plays through this, so all play the same game. */
export class Session {
  /** The player's standing orders, by kind of question. */
  prompts: Prompts = DEFAULT_PROMPTS;
  /** Squadmates whose turns and questions the player has handed to the AI. */
  readonly handedOver = new Set<string>();
  /** A few lines to paste to a friend, once the game has ended in this sitting. */
  result?: string[];
  private readonly seats: Seats;
  private readonly dice: Dice;
  private readonly referee: Referee;

  constructor(
    readonly recording: Recording,
    readonly slot: Slot,
    /** Something to tell the player first, such as that a backup was opened. */
    public notice?: string,
  ) {
    this.seats = { enemy: enemyBot(this.game.setup.difficulty) };
    this.dice = botDice(this.game);
    this.referee = refereeFor(this.seats, this.dice, (question) =>
      this.handedOver.has(question.pilot ?? '') ? question.advice : standingAnswer(this.prompts, question),
    );
  }

  private get game(): Game {
    return this.recording.game;
  }

  get seed(): string {
    return this.game.setup.seed;
  }

  /** The game as the player may know it. */
  view(): Game {
    return view(this.game, 'squad');
  }

  private keep(entry: Entry): GameEvent[] {
    this.recording.add(entry);
    this.slot.touch();
    if (phaseOf(this.game) === 'ended') {
      this.result = enterHall(this.recording);
      results.push(this.result);
    }
    return entry.events.filter(seenByPlayer);
  }

  /** Plays on until the player is needed, and returns what they saw. */
  resume(): GameEvent[] {
    if (this.game.campaign.stage.at === 'new') return this.give({ id: 'start' });
    const seen: GameEvent[] = [];
    for (;;) {
      for (const entry of autoplay(this.game, this.seats, this.dice, this.referee))
        seen.push(...this.keep(entry));
      const command = this.squadmateCommand();
      if (!command) return seen;
      seen.push(...this.keep({ ...command, events: apply(this.game, command, this.referee) }));
    }
  }

  /** The next command of a squadmate who has been handed over. One goes first only if nobody else can. */
  private squadmateCommand(): Command | undefined {
    if (!this.handedOver.size || !inBattle(this.game) || this.game.pending) return undefined;
    const { fight } = gmOf(this.view());
    const able = fight.acting ? [fight.acting] : stepsOf(fight).flatMap(({ unit }) => unit ?? []);
    if (!able.length || !able.every(({ pilot }) => this.handedOver.has(pilot ?? ''))) return undefined;
    const command = this.hint();
    // Giving up the battle stays the player's decision.
    return command.id === 'retreat' ? { id: tactician(fight) } : command;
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
