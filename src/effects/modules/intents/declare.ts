import { unique } from '../../../basics/lists.ts';

import type { Fight } from '../../../battle/fight.ts';
import type { Step } from '../../../battle/rules.ts';
import { knownTo, type Unit } from '../../../battle/unit.ts';
import { type Deed, deedsOf, enemiesToAct, intentOf, isSeen, setIntent } from './intent.ts';
import { warningsFrom } from './warnings.ts';
import { callOf } from './words.ts';

export const MOST_COMMANDS = 10;

/** The enemy whose intent is declared next. */
export const undeclared = (fight: Fight) => enemiesToAct(fight).find((enemy) => !intentOf(enemy));

/** `declare@e1`, then each command of the turn after a semicolon. */
export const declarationOf = (unit: Unit, commands: readonly string[]) =>
  [`declare@${unit.id}`, ...commands].join(';');

/** An intent names only what the enemy can see, and one that is shown names only what the squad can. */
export const mayDeclare = ({ offer, order: { target } }: Deed) =>
  knownTo(target, 'enemy') && (isSeen(target) || !isSeen(offer.self.unit));

function declare(fight: Fight, unit: Unit, commands: readonly string[]): void {
  setIntent(unit, { commands, actions: fight.rules.parts.newTurn(fight, unit).actions, done: 0 });
  const plans = unique(warningsFrom(fight, unit).map(({ text }) => text));
  if (plans.length)
    fight.emit({
      type: 'note',
      unit: unit.id,
      text: `${callOf(unit)} declares: ${plans.join(', ')}.`,
      minor: true,
    });
}

export const declaring = (fight: Fight, unit: Unit, commands: readonly string[] = []): Step => ({
  id: declarationOf(unit, commands),
  kind: 'declare',
  label: 'Declare an intent',
  take: () => declare(fight, unit, commands),
});

/** Whether each command is legal is judged when its time comes. Here it need only make sense. */
export function readDeclaration(fight: Fight, command: string): Step | undefined {
  const unit = undeclared(fight);
  const [head, ...commands] = command.split(';');
  if (!unit || head !== declarationOf(unit, []) || commands.length > MOST_COMMANDS) return undefined;
  const sound = deedsOf(fight, unit, commands).filter(mayDeclare).length === commands.length;
  return sound ? declaring(fight, unit, commands) : undefined;
}
