import type { Roll } from './check.ts';
import type { Dice, Stream } from './dice.ts';

export type Side = 'squad' | 'enemy';

export interface Option {
  readonly id: string;
  readonly label: string;
}

/** A decision in the middle of a rule. */
export interface Question {
  /** What standing orders go by: `brace`, `overwatch`, `trait`. */
  readonly kind: string;
  readonly side: Side;
  /** The pilot who decides, if a pilot does. */
  readonly pilot?: string;
  readonly text: string;
  readonly options: readonly Option[];
  /** The option that a bot takes. */
  readonly advice: string;
}

export const YES_OR_NO: readonly Option[] = [
  { id: 'yes', label: 'Yes' },
  { id: 'no', label: 'No' },
];

export interface RollEvent extends Roll {
  type: 'roll';
  /** Who rolled and for what. An attack's roll has neither: it follows the attack's own event. */
  who?: string;
  what?: string;
  unit?: string;
  /** The unit attacked. */
  victim?: string;
  critical?: true;
  /** It only sets the total that the next roll must beat. */
  opposing?: true;
}

/** All that a rule may do besides changing the state. Rules call `ask` as if the answer came at once. */
export interface Table<Event> {
  emit(event: Event): void;
  ask(question: Question): string;
  dice(stream: Stream): Dice;
}
