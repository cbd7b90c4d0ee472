import { must } from '../basics/refusal.ts';
import type { Battle } from '../battle/battle.ts';
import type { BattleEvent } from '../battle/events.ts';
import { Fight } from '../battle/fight.ts';
import type { Field } from '../battle/figure.ts';
import type { Rules } from '../battle/rules.ts';
import { entry } from '../content/content.ts';
import { fill, type Person, type Slots } from '../content/slots.ts';
import { type Dice, seededDice } from '../dice/dice.ts';
import type { Table } from '../dice/table.ts';
import type { Pilot } from '../pilot/pilot.ts';
import { type Campaign, isUnderWay, type Page, type Stage, type Staging } from './campaign.ts';
import { LENGTHS, type Setup } from './setup.ts';

export type StoryEvent =
  | BattleEvent
  | ({ type: 'page' } & Page)
  | { type: 'scene'; id: string; title: string; text: string; notes?: readonly string[] }
  | { type: 'chose'; who: string; text: string }
  | { type: 'said'; who: string; text: string }
  /** A new battle, the camp between battles, or (left out) no mechs in the field at all. */
  | { type: 'field'; field?: Field };

const fights = new WeakMap<Battle, Fight>();

export const person = (pilot?: Pilot): Person | undefined =>
  pilot && { name: pilot.callsign, pronoun: pilot.pronoun };

/** The game master at work on one command: the campaign, its rules, and the table. */
export class Gm {
  constructor(
    readonly setup: Setup,
    readonly campaign: Campaign,
    readonly rules: Rules,
    readonly table: Table<StoryEvent>,
  ) {}

  get content() {
    return this.rules.content;
  }

  get conflict() {
    return entry(this.content, 'conflicts', this.campaign.world.conflict);
  }

  get length() {
    return LENGTHS[this.setup.length];
  }

  get mission() {
    return must(this.campaign.mission, 'mission');
  }

  get leader(): Pilot {
    return must(this.campaign.crew[0], 'pilot');
  }

  /** Counted from 0. A mission lifted out of a campaign keeps its number, and so its maps and enemies. */
  get missionNumber(): number {
    return this.setup.posting?.number ?? this.campaign.record.length;
  }

  /** Rises as each mission sets out, and again when it is over. */
  get chapter(): number {
    const { record, mission } = this.campaign;
    return record.length * 2 + (isUnderWay(mission) ? 1 : 0);
  }

  /** The story's dice. */
  get dice(): Dice {
    return this.table.dice(this.campaign.dice);
  }

  /** Dice for one purpose alone, which nothing that the player does can disturb. */
  diceFor(purpose: string): Dice {
    return seededDice(this.setup.seed, purpose);
  }

  pilot(id: string): Pilot {
    return must(
      this.campaign.crew.find((pilot) => pilot.id === id),
      `pilot ${id}`,
    );
  }

  fightIn(battle: Battle): Fight {
    const { crew, rival } = this.campaign;
    const pilots = rival ? [...crew, rival] : crew;
    let fight = fights.get(battle);
    if (!fight) {
      fight = new Fight(battle, this.rules, this.table, pilots);
      fights.set(battle, fight);
    }
    fight.table = this.table;
    fight.pilots = pilots;
    return fight;
  }

  get fight(): Fight {
    return this.fightIn(must(this.campaign.field, 'battle'));
  }

  /** Fills a text's slots from the world, the mission and the squad. */
  say(text: string, more?: Slots): string {
    if (!text.includes('{')) return text;
    const { world, crew, fallen, mission, record, rivalry } = this.campaign;
    const { patron, enemy, locals, finale } = this.conflict;
    return fill(text, {
      planet: world.planet,
      contact: world.contact,
      commander: world.commander,
      elder: world.elder,
      patron: patron.name,
      enemy: enemy.name,
      locals: locals.name,
      place: mission?.place ?? record.at(-1)?.place ?? finale.place,
      rival: world.rival,
      rivalmech: entry(this.content, 'frames', rivalry.frame).name,
      pilot: person(crew[0]),
      captive:
        person(crew.find((pilot) => pilot.fate === 'captive')) ?? (this.setup.posting && mission?.captive),
      fallen: person(fallen.at(-1)),
      ...more,
    });
  }

  /** The same, for the people of one scene. */
  sayIn({ mate, slots }: Staging, text: string): string {
    return this.say(text, { mate: person(this.campaign.crew.find(({ id }) => id === mate)), ...slots });
  }

  /** Moves to a stage, and turns the page. */
  show(stage: Stage, title: string, text: readonly string[], notes: readonly string[] = []): void {
    this.campaign.stage = stage;
    this.campaign.page = { title, text, notes };
    this.table.emit({ type: 'page', title, text, notes });
  }
}
