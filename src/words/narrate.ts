import { sum } from '../basics/lists.ts';
import { plural, signed } from '../basics/text.ts';
import type { Outcome } from '../battle/battle.ts';
import { badgeText, type Figure } from '../battle/figure.ts';
import { type Cell, cellName } from '../board/cell.ts';
import { TERRAIN } from '../board/terrain.ts';
import { CRITICAL } from '../dice/check.ts';
import type { RollEvent } from '../dice/table.ts';
import type { GameEvent, Picture } from '../game/picture.ts';

/** A sentence for the log. `joins` says that it finishes the one before. */
export interface Sentence {
  readonly text: string;
  /** The same in fewer words, for a cramped log: tags for names, and no working. */
  readonly brief?: string;
  readonly tone?: 'good' | 'bad' | 'quiet' | 'heading' | 'speech';
  readonly joins?: boolean;
  /** The screen shows it anyway, so a cramped log can leave it out. */
  readonly minor?: boolean;
  /** The unit whose new status it names. */
  readonly bearer?: string;
  /** The terrain whose change it tells of. */
  readonly cells?: readonly Cell[];
}

const OUTCOME_TEXTS: Record<Outcome['how'], readonly [won: string, lost: string]> = {
  objective: ['The objective is yours.', 'The objective is lost.'],
  'wiped-out': ['No enemy is left in the fight.', 'Nobody is left in the fight.'],
  time: ['You have lasted.', 'Time has run out.'],
  retreat: ['The enemy withdraws.', 'The squad pulls out.'],
  'last-stand': ['A last stand wins the field.', 'A last stand is not enough.'],
};

export const outcomeText = ({ won, how }: Outcome) => OUTCOME_TEXTS[how][won ? 0 : 1];

/** Enemies share names, so theirs come with the tag that the map shows. */
export const labelOf = ({ side, tag, name, kind }: Pick<Figure, 'side' | 'tag' | 'name' | 'kind'>) =>
  (side === 'enemy' && /\d$/.test(tag)) || kind === 'drone' ? `${tag} ${name}` : name;

const shortLabelOf: typeof labelOf = (unit) => (labelOf(unit) === unit.name ? unit.name : unit.tag);

/** The rules call units by their tags. Pilots' names are enough. */
export function retagged(
  text: string,
  units: readonly Pick<Figure, 'side' | 'tag' | 'name' | 'kind'>[],
): string {
  return units.reduce((told, unit) => told.replace(`${unit.tag} ${unit.name}`, () => labelOf(unit)), text);
}

/** "14 +1 -3 = 12 against 10": the d20, the bonus, and the highest d6 if there was one. */
function rollText(roll: RollEvent): string {
  const { d20, bonus, d6, accuracy, difficulty, total, target, dropped, answer } = roll;
  const swing = d6.length
    ? ` ${accuracy > difficulty ? '+' : '-'}${Math.max(...d6)}${d6.length > 1 ? `[${d6.join(' ')}]` : ''}`
    : '';
  const added = `${bonus ? ` ${signed(bonus)}` : ''}${swing}`;
  return `${d20}${dropped ? ` (not ${dropped})` : ''}${added ? `${added} = ${total}` : ''} vs ${answer === undefined ? target : `its ${answer}`}`;
}

const STATE_TEXTS: Record<Figure['state'], string> = {
  active: 'is running again',
  idle: 'stands empty',
  disabled: 'is Disabled',
  destroyed: 'is destroyed',
  gone: 'leaves the field',
};

const FATE_TEXTS = {
  ready: 'is up again',
  out: 'is out',
  captive: 'is taken prisoner',
  dead: 'is dead',
} as const;

/** A rest clears heat and eases strain as a matter of course, so only what is left of them is news. */
const isBackToNil = (event: GameEvent) =>
  event.type === 'heat'
    ? event.heat === 0
    : event.type === 'note' && event.text.endsWith('strain eases to 0.');

/** Puts an event into words, given the picture as it was just before. Most bookkeeping has none. */
export function narrate(event: GameEvent, { field, page }: Picture, aimedAt?: string): Sentence | undefined {
  const figure = (id?: string) => field?.figures[id ?? ''];
  const named = (id?: string, label = labelOf) => {
    const one = figure(id);
    return one ? label(one) : 'Something';
  };
  const subject = 'unit' in event ? figure(event.unit) : undefined;
  const who = subject ? labelOf(subject) : 'Something';
  /** Later in a line, an enemy's tag is enough. */
  const again = subject ? shortLabelOf(subject) : who;
  const hurts = subject?.side === 'enemy' ? 'good' : 'bad';
  if (page.title === 'Rest' && isBackToNil(event)) return undefined;
  switch (event.type) {
    case 'round':
      return { text: `Round ${event.round}`, tone: 'heading' };
    case 'chose':
      return { text: `${event.who}: ${event.text}`, tone: 'quiet' };
    case 'said':
      return { text: `${event.who.toUpperCase()} "${event.text}"`, tone: 'speech' };
    case 'attack': {
      const told = (label: typeof labelOf) =>
        `${named(event.unit, label)}: ${event.name} ${event.target ? `on ${named(event.target, label)}` : `at ${cellName(event.at)}`}.`;
      return { text: told(labelOf), brief: told(shortLabelOf) };
    }
    case 'roll': {
      const result = event.success
        ? event.total >= CRITICAL && !event.unit
          ? 'critical success'
          : 'success'
        : 'failure';
      if (event.opposing) return { text: `${event.who} rolls ${event.total}.` };
      // In battle a check follows from the sentence before it.
      if (event.who)
        return {
          text: `${subject ? again : event.who}, ${event.what}: ${rollText(event)}, ${result}.`,
          joins: !!subject,
          minor: 'minor' in event,
        };
      // An attack on several names each in turn.
      const other = event.victim !== aimedAt && figure(event.victim);
      return {
        text: `${other ? `On ${labelOf(other)}: ` : ''}${rollText(event)}, ${event.critical ? 'CRITICAL HIT' : event.success ? 'hit' : 'miss'}.`,
        joins: !other,
      };
    }
    case 'damage': {
      const { amount, rolled, dice, armor, kind, hp, part } = event;
      const flat = rolled - sum(dice ?? [], (face) => face);
      const past = rolled - (armor ?? 0);
      const how = [
        dice?.length
          ? `[${dice.join(' ')}]${flat > 0 ? ` +${flat}` : flat ? ` for ${rolled}` : ''}`
          : rolled !== amount && `${rolled}`,
        armor && `less ${armor} armor`,
        amount < past && (part && amount === past >> 1 ? 'halved' : 'partly resisted'),
      ]
        .filter(Boolean)
        .join(', ');
      const critical = hp === 0 && subject?.tough && subject.hp > 0 && !part ? ' Down to 0 HP!' : '';
      const taken = `${again} takes ${amount}${part ? ` on the ${part}` : ''}${kind === 'heat' ? ' from heat' : kind === 'burn' ? ' from fire' : ''}`;
      return {
        text: `${taken}${how ? ` (${how})` : ''}.${critical}`,
        brief: `${taken}.${critical}`,
        tone: hurts,
        joins: kind !== 'burn',
      };
    }
    case 'die':
      return {
        text: `${who}, ${event.what}: ${event.face}${event.total === event.face ? '' : ` ${signed(event.total - event.face)} = ${event.total}`}.`,
        minor: event.minor,
      };
    case 'action': {
      const deed = `${event.name}${event.target ? ` (${named(event.target)})` : ''}`;
      return { text: `${event.reaction ? again : who}: ${deed}${deed.endsWith('!') ? '' : '.'}` };
    }
    case 'healed':
      return { text: `${again} regains ${event.amount} HP.`, joins: true };
    case 'heat':
      return {
        text: `${again} ${signed(event.amount)} heat${event.heat > (subject?.stats.heatCap ?? Infinity) ? ', Overheating' : ''}.`,
        joins: true,
      };
    case 'status': {
      const fresh = event.on && !subject?.statuses[event.status.id];
      return fresh && subject
        ? {
            text: `${again}: ${badgeText(event.status)}.`,
            joins: true,
            minor: true,
            bearer: subject.id,
          }
        : undefined;
    }
    case 'gear':
      return event.hurt
        ? { text: `${again}: ${event.piece.name} ${event.piece.condition}.`, tone: hurts, joins: true }
        : undefined;
    case 'state':
      return {
        text: `${who} ${STATE_TEXTS[event.state]}.`,
        brief: `${again} ${STATE_TEXTS[event.state]}.`,
        tone: event.state === 'active' ? undefined : hurts,
        joins: event.state !== 'gone',
      };
    case 'moved': {
      const to = cellName(event.path.at(-1) ?? 0);
      if (event.how === 'shoved')
        return { text: `${again} is pushed ${plural(event.path.length, 'cell')}.`, joins: true };
      return {
        text: `${who} ${{ walk: 'moves', boost: 'boosts', carried: 'is moved', teleport: 'blinks' }[event.how]} to ${to}.`,
        tone: 'quiet',
        minor: true,
      };
    }
    case 'undone':
      // Closing a menu hands back a turn in which nothing was done.
      return subject?.at === event.figure.at
        ? undefined
        : { text: `${who} takes that back.`, tone: 'quiet', minor: true };
    case 'appeared': {
      const verb = { arrived: 'arrives', revealed: 'is revealed', scanned: 'is scanned', changed: '' }[
        event.how
      ];
      return verb ? { text: `${labelOf(event.figure)} ${verb}.`, joins: event.how === 'scanned' } : undefined;
    }
    case 'vanished':
      return { text: `${who} slips out of sight.` };
    case 'terrain':
      return event.code === 'w'
        ? undefined
        : {
            text: `${cellName(event.at)} is now ${TERRAIN[event.code].name}.`,
            tone: 'quiet',
            joins: true,
            cells: [event.at],
          };
    case 'objective': {
      const { text, done, needed } = event.objective;
      return done === field?.objective.done
        ? undefined
        : { text: `${text}: ${done} of ${needed}.`, tone: 'good' };
    }
    case 'outcome':
      return { text: outcomeText(event.outcome), tone: event.outcome.won ? 'good' : 'bad' };
    case 'trait':
      return {
        text: `${event.who}: ${event.trait} is ${event.checked ? 'checked off' : 'restored'}.`,
        tone: event.checked ? 'bad' : 'good',
      };
    case 'fate':
      return {
        text: `${event.who} ${event.freed ? 'is free' : FATE_TEXTS[event.fate]}.`,
        tone: event.freed || event.fate === 'ready' ? 'good' : 'bad',
      };
    case 'note':
      return { text: event.text, minor: event.minor };
    default:
      return undefined;
  }
}
