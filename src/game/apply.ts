import { copy } from '../basics/copy.ts';
import { must, Refusal } from '../basics/refusal.ts';
import { oneLine } from '../basics/text.ts';
import { findCommand } from '../battle/commands.ts';
import { Dice, type Stream } from '../dice/dice.ts';
import type { Question, Table } from '../dice/table.ts';
import { overhear } from '../gm/chatter.ts';
import type { Gm } from '../gm/gm.ts';
import { inBattle } from './choices.ts';
import { type Command, type Game, gmOf } from './game.ts';
import { type GameEvent, news } from './picture.ts';
import { movesOf } from './stages/index.ts';

/** Whoever can answer a question at once: a bot, a standing order, or a recording. */
export interface Referee {
  /** Nothing means that a person must be asked. */
  answer(question: Question): string | undefined;
  /** It answers every question, so no copy of the game need be kept to come back to. */
  readonly unattended?: boolean;
}

/** By default only the enemy answers for itself. */
const PLAYER_DECIDES: Referee = {
  answer: (question) => (question.side === 'enemy' ? question.advice : undefined),
};

class Interruption extends Error {
  constructor(readonly question: Question) {
    super('A person must answer');
  }
}

/** The table for one run of one command. */
class Sitting implements Table<GameEvent> {
  readonly events: GameEvent[] = [];
  readonly gm: Gm;
  private asked = 0;
  /** Whether the banner or crew may have changed. In battle they seldom do, and looking costs time. */
  private stale: boolean;

  constructor(
    game: Game,
    readonly answers: string[],
    private readonly referee: Referee,
  ) {
    this.gm = gmOf(game, this);
    this.stale = !inBattle(game);
  }

  emit(event: GameEvent): void {
    this.stale ||= event.type === 'trait' || event.type === 'fate';
    this.events.push(event);
  }

  dice(stream: Stream): Dice {
    return new Dice(stream);
  }

  tellNews(): void {
    if (this.stale) this.events.push(...news(this.gm));
  }

  ask(question: Question): string {
    this.tellNews();
    const answer = this.answers[this.asked] ?? this.referee.answer(question);
    if (answer === undefined) throw new Interruption(question);
    if (!question.options.some(({ id }) => id === answer))
      throw new Refusal(`"${answer}" does not answer: ${question.text}`);
    this.answers[this.asked++] = answer;
    this.events.push({ type: 'answered', kind: question.kind, answer, only: question.side });
    return answer;
  }
}

const refuse = (id: string) => new Refusal(`"${oneLine(id).slice(0, 60)}" is not one of the choices.`);

function textFor(limit: number | undefined, { id, text = '' }: Command): string {
  const clean = text && oneLine(text);
  if (limit === undefined && clean) throw new Refusal(`"${id}" takes no text.`);
  if (limit !== undefined && !clean) throw new Refusal(`"${id}" needs some text after it.`);
  if (limit !== undefined && [...clean].length > limit)
    throw new Refusal(`That is too long: ${limit} characters at most.`);
  return clean;
}

/** What the command does. Finding out changes nothing. */
function interpret(gm: Gm, command: Command): () => void {
  if (inBattle(gm)) {
    const run = findCommand(gm.fight, command.id);
    if (!run) throw refuse(command.id);
    textFor(undefined, command);
    return run;
  }
  const move = movesOf(gm).find(({ id }) => id === command.id);
  if (!move) throw refuse(command.id);
  if (move.blocked) throw new Refusal(`"${move.id}" cannot be taken: ${move.blocked}.`);
  const text = textFor(move.text, command);
  return () => move.take(text);
}

/** Carries out a command and returns what happened. A command that is refused changes nothing. */
export function apply(game: Game, given: Command, referee = PLAYER_DECIDES): GameEvent[] {
  const { pending, campaign: paused } = game;
  if (pending) {
    if (!pending.question.options.some(({ id }) => id === given.id)) throw refuse(given.id);
    textFor(undefined, given);
    game.campaign = copy(pending.before);
    game.pending = undefined;
  }
  const command = pending?.command ?? given;
  const sitting = new Sitting(game, pending ? [...pending.answers, given.id] : [], referee);
  const run = interpret(sitting.gm, command);
  const before = pending?.before ?? (referee.unattended ? undefined : copy(game.campaign));
  const { events, answers } = sitting;
  try {
    run();
    overhear(sitting.gm, events);
    sitting.tellNews();
  } catch (error) {
    if (!(error instanceof Interruption)) {
      // A rule that fails must not leave half a command in the save.
      if (pending) Object.assign(game, { campaign: paused, pending });
      else if (before) game.campaign = before;
      throw error;
    }
    const { question } = error;
    game.pending = {
      question,
      before: must(before, 'copy to resume from'),
      command,
      answers,
      shown: events.length,
    };
    events.push({ type: 'asked', question, only: question.side });
  }
  return events.slice(pending?.shown ?? 0);
}
