import type { Body, Cell } from '../board/cell.ts';
import type { Content } from '../content/content.ts';
import type { Roll, Terms } from '../dice/check.ts';
import type { Side } from '../dice/table.ts';
import type { PilotTerms } from '../pilot/checks.ts';
import type { Forecast } from './attack/forecast.ts';
import type { DamageDice } from './attack/strike.ts';
import type { Turn } from './battle.ts';
import type { Action, Effect, Handlers, Mark, MarkerKind, Offer } from './effect.ts';
import type { Fight } from './fight.ts';
import type { Segment } from './figure.ts';
import type { Attack, Harm, Profile, Strike } from './hooks.ts';
import type { Reach } from './movement.ts';
import type { Unit } from './unit.ts';

/** Something that a unit is about to do, for the screen to show and bots to weigh. */
export interface Warning {
  readonly unit: Unit;
  /** "shoot Vesper", "close in". */
  readonly text: string;
  /** Where it will do it from. */
  readonly from: Cell;
  readonly target?: Unit;
  /** The cells that it will cover. */
  readonly cells?: readonly Cell[];
  /** The chance to hit, and the average damage of a hit. */
  readonly chance?: number;
  readonly damage?: number;
  /** As things stand it cannot be done; `text` then says what will happen instead. */
  readonly foiled?: boolean;
}

/** What a module makes of one page of the reference. */
export interface Gloss {
  readonly kind: string;
  readonly name: string;
  readonly text: string;
  /** The thing would do nothing, and `text` says why. */
  readonly idle?: boolean;
  /** It overrules the page, and so goes first. */
  readonly leads?: boolean;
}

/** A rule that belongs to nobody: a module's, or an objective's. Its actions are offered to every unit. */
export interface Rule {
  readonly hooks?: Handlers<Fight>;
  readonly actions?: readonly Action[];
  /** For bots: from 0 to 3, and different wherever this rule would treat an attack from there differently. */
  vantage?(fight: Fight, from: Body, target: Unit): number;
  /** What the enemy is known to be about to do, as things now stand. It changes nothing. */
  warnings?(fight: Fight): Warning[];
  glosses?(content: Content): readonly Gloss[];
}

export interface ObjectiveRule extends Rule {
  /** Whether running out of rounds is a win. */
  readonly outlast?: boolean;
  /** It is won by standing in its cells; `contested` if the enemy can spoil that by standing there too. */
  readonly standing?: 'reached' | 'contested';
}

/** A decision between turns. */
export interface Step {
  readonly id: string;
  readonly kind: string;
  readonly label: string;
  readonly unit?: Unit;
  readonly undoable?: boolean;
  take(): void;
}

export interface TurnOrder {
  /** Called as each round opens. */
  open(fight: Fight): void;
  /** The side that decides while no turn is under way; nobody, once the round is over. */
  decider(fight: Fight): Side | undefined;
  steps(fight: Fight): Step[];
  /** Plays whatever needs no decision. True if it did anything. */
  proceed?(fight: Fight): boolean;
  /** Reads a step of a kind that has too many forms to list. */
  read?(fight: Fight, command: string): Step | undefined;
  /** Plays the next part of a turn that was settled beforehand. True if it did anything. */
  playOn?(fight: Fight): boolean;
}

/** The parts of the core that a rule module may replace. */
export interface Parts {
  readonly order: TurnOrder;
  newTurn(fight: Fight, unit: Unit): Turn;
  /** The actions that need no effect: moving, attacking and the rest. */
  offers(fight: Fight, unit: Unit): readonly Offer[];
  roll(table: Pick<Fight, 'dice'>, terms: Terms, target: number): Roll;
  /** A pilot check's terms, where training counts for something other than Accuracy. */
  recast?(terms: PilotTerms): PilotTerms;
  chance(terms: Terms, target: number, lowestFace?: number): number;
  /** In an opposed check, a d20 below this fails whatever the totals. */
  readonly lowestFace: number;
  strike(fight: Fight, attack: Attack, dice: DamageDice): Strike | undefined;
  forecast(fight: Fight, attack: Attack): Forecast;
  /** Takes damage that has got past armor. */
  wound(fight: Fight, harm: Harm, amount: number, dice?: number[]): void;
  /** Whether effects that wait for a unit to be Critical should count it so. */
  isCritical(unit: Unit): boolean;
  /** The last word on a weapon and on an attack, after every effect has had its say. */
  lastProfile?(fight: Fight, profile: Profile): void;
  lastAim?(fight: Fight, attack: Attack): void;
  /** `roll` and `chance` read `against`, and so settle opposed checks too. */
  readonly opposes?: boolean;
  /** Where one move goes, if movement is not counted in points. */
  reach?(fight: Fight, unit: Unit, boost: boolean): Reach;
  /** Line of sight, if more than the board can block it. */
  sees?(fight: Fight, viewer: Body, target: Body): boolean;
  diagram?(unit: Unit): Segment[] | undefined;
}

/** The effects behind one piece of content: its data, then its code. */
export interface Ability {
  readonly name: string;
  readonly text: string;
  readonly effects: readonly Effect[];
}

export interface Rules {
  readonly content: Content;
  /** By key: `weapon:id`, `system:id`, `trait:frame`, `power:frame`, `skill:id.rank`, `core:id`, `class:id`, `template:id`. */
  readonly abilities: ReadonlyMap<string, Ability>;
  readonly marks: ReadonlyMap<string, Mark>;
  readonly markers: ReadonlyMap<string, MarkerKind>;
  readonly objectives: Readonly<Record<string, ObjectiveRule>>;
  readonly modules: readonly Rule[];
  readonly parts: Parts;
  /** The class that a pilot on foot uses. */
  readonly suit: string;
}
