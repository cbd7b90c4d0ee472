import { gather, unique } from '../../../basics/lists.ts';
import type { Fight } from '../../../battle/fight.ts';
import { nameOf } from '../../../battle/orders.ts';
import type { Step } from '../../../battle/rules.ts';
import { knownTo, type Unit } from '../../../battle/unit.ts';
import { cellName } from '../../../board/cell.ts';
import {
  type Deed,
  deedsOf,
  enemiesToAct,
  intentOf,
  isMove,
  isNotable,
  isSeen,
  setIntent,
} from './intent.ts';
import { callOf } from './words.ts';

export const MOST_COMMANDS = 10;

/** The enemy whose intent is declared next. */
export const undeclared = (fight: Fight) => enemiesToAct(fight).find((enemy) => !intentOf(enemy));

/** `declare@e1`, then each command of the turn after a semicolon. */
export const declarationOf = (unit: Unit, commands: readonly string[]) =>
  commands.reduce((whole, command) => `${whole};${command}`, `declare@${unit.id}`);

/** An intent names only what the enemy can see, and one that is shown names only what the squad can. */
export const mayDeclare = ({ offer, order: { target } }: Deed) =>
  knownTo(target, 'enemy') && (isSeen(target) || !isSeen(offer.self.unit));

/** What it means to do, for the log. How that would go is for the warnings, which keep up with the battle. */
function planOf(deed: Deed): string[] {
  const { offer, order } = deed;
  if (!isNotable(deed) && !isMove(deed)) return [];
  if (offer.action.target?.kind === 'cell')
    return [`${nameOf(offer)} ${isMove(deed) ? 'to ' : ''}${cellName(order.cell)}`];
  return [order.target === offer.self.unit ? nameOf(offer) : `${nameOf(offer)} on ${order.target.name}`];
}

function declare(fight: Fight, unit: Unit, deeds: readonly Deed[]): void {
  const commands = deeds.map(({ command }) => command);
  setIntent(unit, {
    commands,
    actions: fight.rules.parts.newTurn(fight, unit).actions,
    done: 0,
    upset: undefined,
    balked: undefined,
    struck: undefined,
  });
  const plans = unique(gather(deeds, planOf));
  if (plans.length)
    fight.emit({
      type: 'note',
      unit: unit.id,
      text: `${callOf(unit)} declares: ${plans.join('; ')}.`,
      minor: true,
    });
}

export const declaring = (fight: Fight, unit: Unit, deeds: readonly Deed[] = []): Step => ({
  id: declarationOf(
    unit,
    deeds.map(({ command }) => command),
  ),
  kind: 'declare',
  label: 'Declare an intent',
  take: () => declare(fight, unit, deeds),
});

/** Whether each command is legal is judged when its time comes. Here it need only make sense. */
export function readDeclaration(fight: Fight, command: string): Step | undefined {
  const unit = undeclared(fight);
  const [head, ...commands] = command.split(';');
  if (!unit || head !== declarationOf(unit, []) || commands.length > MOST_COMMANDS) return undefined;
  const deeds = deedsOf(fight, unit, commands).filter(mayDeclare);
  return deeds.length === commands.length ? declaring(fight, unit, deeds) : undefined;
}
