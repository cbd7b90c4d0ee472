import { Refusal } from '../basics/refusal.ts';
import type { Choice } from '../game/choice.ts';
import { choices } from '../game/choices.ts';
import { hashOf } from '../game/game.ts';
import { type GameEvent, phaseOf, pictureOf } from '../game/picture.ts';
import { scoreOf } from '../gm/score.ts';
import { withOrder } from '../play/prompts.ts';
import type { Session } from '../play/session.ts';
import { inputLines, print, readCommand } from './lines.ts';

function choiceJson(choice: Choice) {
  const { label, chance, dangerous } = choice.describe();
  const { id, kind, text, variant } = choice;
  const rounded = chance === undefined ? undefined : Number(chance.toFixed(4));
  return {
    id,
    kind,
    label,
    chance: rounded,
    dangerous: dangerous || undefined,
    pilot: variant?.pilot,
    text: text ? true : undefined,
  };
}

/** Events that bring a program up to date with a game that is being continued. */
function recap(session: Session): GameEvent[] {
  if (session.view().campaign.stage.at === 'new') return [];
  const { banner, crew, page, field, question } = pictureOf(session.view());
  const events: GameEvent[] = [
    { type: 'banner', banner },
    { type: 'crew', crew },
    { type: 'page', ...page },
    { type: 'field', field },
  ];
  return question ? [...events, { type: 'asked', question, only: 'squad' }] : events;
}

/** One line out for each decision, one line back. */
export async function playJson(session: Session): Promise<void> {
  const report = (events: GameEvent[]) => {
    const seen = session.view();
    const phase = phaseOf(seen);
    print([
      JSON.stringify({
        phase,
        hash: hashOf(session.recording.game),
        events,
        choices: choices(seen).map(choiceJson),
        score: phase === 'ended' ? scoreOf(seen.setup, seen.campaign).total : undefined,
        result: session.result,
      }),
    ]);
    return phase === 'ended';
  };
  if (report([...recap(session), ...session.resume()])) return;
  for await (const line of inputLines()) {
    try {
      const command = line === 'auto' ? session.hint() : readCommand(line);
      const prompts = withOrder(session.prompts, command.id, command.text);
      session.prompts = prompts ?? session.prompts;
      if (report(prompts ? [] : session.give(command))) return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      print([JSON.stringify({ error: error.message })]);
    }
  }
}
