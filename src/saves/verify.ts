import { Refusal } from '../basics/refusal.ts';
import { same } from '../basics/same.ts';
import { apply, type Referee } from '../game/apply.ts';
import { createGame, type Game, RULES_FINGERPRINT } from '../game/game.ts';
import type { Entry } from '../tactics/autoplay.ts';
import { type Save, snapshotOf } from './save.ts';

/** Answers as the recording did, and stops where it stopped. */
function recordedReferee(game: Game, { events }: Entry): Referee {
  const answers = () => events.filter((event) => event.type === 'answered');
  // An entry that answers a question gives that first answer itself.
  let next = game.pending ? 1 : 0;
  return { answer: () => answers()[next++]?.answer, unattended: events.at(-1)?.type !== 'asked' };
}

/** Runs one recorded command. True if it gives the recorded events. */
export function replays(game: Game, entry: Entry): boolean {
  try {
    const events = apply(game, { id: entry.id, text: entry.text }, recordedReferee(game, entry));
    return same(events, entry.events);
  } catch {
    return false;
  }
}

export function checkRules(log: readonly { rules: string }[]): void {
  const other = log.find(({ rules }) => rules !== RULES_FINGERPRINT);
  if (other)
    throw new Refusal(
      `The rules differ: this was played under ${other.rules}, and these are ${RULES_FINGERPRINT}. It can still be watched.`,
    );
}

/** Runs every command again, with no bot, and returns how many there were. It refuses at the first difference. */
export function verify(save: Save): number {
  checkRules(save.log);
  const game = createGame(save.setup);
  let count = 0;
  for (const { start, entries } of save.log) {
    if (start && !same(snapshotOf(game), start)) throw new Refusal(`The log jumps after command ${count}.`);
    for (const entry of entries) {
      count++;
      if (!replays(game, entry))
        throw new Refusal(`Command ${count} (${entry.id}) does not give what was recorded.`);
    }
  }
  if (!same(snapshotOf(game), save.snapshot))
    throw new Refusal(`The snapshot is not where the ${count} recorded commands lead.`);
  return count;
}
