import { expect } from 'vitest';
import { copy } from '../../src/basics/copy.ts';
import { prospects } from '../../src/battle/attack/forecast.ts';
import { createBattle } from '../../src/battle/battle.ts';
import { findCommand } from '../../src/battle/commands.ts';
import { Fight } from '../../src/battle/fight.ts';
import { fieldOf } from '../../src/battle/figure.ts';
import { foldField } from '../../src/battle/fold.ts';
import {
  commandFor,
  legalOrders,
  offerAmong,
  offerFor,
  offersOf,
  partsOfCommand,
  readCommand,
} from '../../src/battle/orders.ts';
import { carryOut } from '../../src/battle/price.ts';
import { beginRest, restOffers } from '../../src/battle/rest.ts';
import { settle } from '../../src/battle/round.ts';
import { addStatus } from '../../src/battle/status.ts';
import { endTurn, startTurn } from '../../src/battle/turn.ts';
import { createUnit } from '../../src/battle/unit.ts';
import { drawBoard } from '../../src/board/board.ts';
import { cellAt, cellName } from '../../src/board/cell.ts';
import { TERRAIN } from '../../src/board/terrain.ts';
import { openStream } from '../../src/dice/dice.ts';
import { createRules } from '../../src/effects/rulebook.ts';
import { buildClass, buildMech } from '../../src/mech/build.ts';
import { ForcedDice } from './dice.ts';
import { content, testPilot } from './sheets.ts';

export const RULES = createRules(content);
const gridOf = (drawing) =>
  drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));

/**
 * A capital letter is a squad unit and a small one an enemy; the letter is its id and name. By default they
 * are a blank mech with an Assault Rifle and a dummy (see sheets.ts). A spec is either a pilot's (`frame`,
 * `mounts`, `systems`, `skills`, `cores`, `stats`, `level`) or a class's (`class`, `tier`, `templates`).
 * Either may add `set` (fields of the unit, such as hp, heat or size), `figures` (its stats) and `statuses`.
 */
function muster(content, id, at, { set = {}, figures = {}, statuses = [], tier, templates, ...spec } = {}) {
  const side = id === id.toUpperCase() ? 'squad' : 'enemy';
  const classId = spec.class ?? (side === 'enemy' && !Object.keys(spec).length ? 'dummy' : undefined);
  const pilot = classId ? undefined : testPilot({ id, ...spec });
  const machine = pilot ? buildMech(content, pilot) : buildClass(content, classId, tier, templates);
  const stats = { ...machine.stats, ...figures };
  const unit = {
    ...createUnit({ ...machine, stats }, { id, name: id, tag: id, side, at, pilot: pilot?.id }),
    ...set,
  };
  return { unit, pilot, statuses };
}

/** A battle on a drawn map, with forced dice. The first unit named `A` (or `first`) has just begun its turn. */
export class Arena {
  events = [];
  questions = [];
  private answers = {};
  private dice = new ForcedDice([]);

  constructor(drawing, specs = {}, { first = 'A', levels, objective, rules = RULES, dice = [] } = {}) {
    const grid = gridOf(drawing);
    const mustered = grid.flatMap((row, y) =>
      row.flatMap((id, x) => (id in TERRAIN ? [] : [muster(rules.content, id, cellAt(x, y), specs[id])])),
    );
    const rows = grid.map((row) => row.map((code) => (code in TERRAIN ? code : '.')).join(''));
    const battle = createBattle({
      board: drawBoard(rows, levels && gridOf(levels).map((row) => row.join(''))),
      biome: 'city',
      units: mustered.map(({ unit }) => unit),
      objective: {
        id: 'rout',
        text: 'Win',
        cells: [],
        units: [],
        done: 0,
        needed: 0,
        rounds: 99,
        ...objective,
      },
      dice: openStream('arena', 'battle'),
    });
    battle.round = 1;
    const table = {
      emit: (event) => this.events.push(event),
      ask: (question) => this.reply(question),
      dice: () => this.dice,
    };
    this.fight = new Fight(
      battle,
      rules,
      table,
      mustered.flatMap(({ pilot }) => pilot ?? []),
    );
    this.act(dice, () => {
      for (const { unit, statuses } of mustered)
        for (const id of statuses) addStatus(this.fight, unit, id, { ends: 'battle' });
      for (const { unit } of mustered) this.fight.fire('battleStart', { unit });
      this.fight.fire('roundStart', {});
      startTurn(this.fight, this.unit(first));
    });
  }

  private reply(question) {
    this.questions.push(question);
    const declined = question.kind === 'brace' || question.kind === 'overwatch';
    const answer = this.answers[question.kind]?.shift() ?? (declined ? 'no' : question.advice);
    expect(question.options.map((option) => option.id)).toContain(answer);
    return answer;
  }

  /** Queues answers to one kind of question. Otherwise Brace and Overwatch are declined, and advice is taken. */
  answer(kind, ...answers) {
    this.answers[kind] = answers;
    return this;
  }

  /** Runs rule code with exactly these dice, and checks that its events tell the whole story. */
  act(faces, action) {
    const field = copy(fieldOf(this.fight));
    const from = this.events.length;
    this.dice.faces = [...faces];
    action(this.fight);
    expect(this.dice.faces, 'dice left over').toEqual([]);
    for (const event of this.events.slice(from)) if (event.only !== 'enemy') foldField(field, event);
    expect(field, 'the picture folded from events').toEqual(fieldOf(this.fight));
    return this;
  }

  /** Gives a command. An attack rolls its d20, its Accuracy dice, its weapon's damage, then any extra dice. */
  do(command, ...faces) {
    const run = findCommand(this.fight, command);
    if (!run) throw new Error(`"${command}" is not among: ${this.commands().join(' ')}`);
    return this.act(faces, run);
  }

  /** Ends whatever turn is under way and starts this unit's, within the same round. */
  turn(id, ...faces) {
    return this.act(faces, (fight) => {
      while (fight.battle.turn) endTurn(fight);
      startTurn(fight, this.unit(id));
    });
  }

  /** Ends the round, with its end-of-round actions, and starts this unit's turn in the next. */
  nextRound(id, ...faces) {
    return this.act(faces, (fight) => {
      const { rules } = fight;
      while (fight.battle.turn) endTurn(fight);
      for (const unit of fight.battle.units) unit.acted = true;
      // Without `proceed` the next round waits, even if only one unit could go.
      fight.rules = {
        ...rules,
        parts: { ...rules.parts, order: { ...rules.parts.order, proceed: undefined } },
      };
      settle(fight);
      fight.rules = rules;
      if (!fight.battle.outcome) startTurn(fight, this.unit(id));
    });
  }

  /** Leaves the battle for a rest. `repair` then gives rest commands, such as `A.repair`. */
  rest(...faces) {
    Object.assign(this.fight.battle, { round: 0, turn: undefined });
    return this.act(faces, beginRest);
  }

  repair(command, ...faces) {
    const found = readCommand(offerAmong(restOffers(this.fight), partsOfCommand(command).key), command);
    if (!found) throw new Error(`"${command}" is not among: ${this.commands().join(' ')}`);
    return this.act(faces, () => carryOut(found.offer, found.order));
  }

  /** The legal commands that start with a prefix. */
  commands(prefix = '') {
    const { fight } = this;
    const offers = fight.resting ? restOffers(fight) : fight.acting ? offersOf(fight, fight.acting) : [];
    const commands = offers.flatMap((offer) => legalOrders(offer).map((order) => commandFor(offer, order)));
    return commands.filter((command) => command.startsWith(prefix));
  }

  can(command) {
    return this.commands().includes(command);
  }

  /** What the screen would show for a command: `{ target, shots, mean, kill }` for each unit attacked. */
  preview(command) {
    const { offer, order } = readCommand(offerFor(this.fight, this.fight.acting, command), command);
    return prospects(this.fight, offer.action.attacks(offer.self, order));
  }

  /** The Accuracy and Difficulty of a command's first attack, by reason. */
  reasons(command) {
    return Object.fromEntries(
      this.preview(command)[0].shots[0].attack.reasons.map(({ why, amount }) => [why, amount]),
    );
  }

  unit(id) {
    return this.fight.unit(id);
  }

  /** HP lost. */
  hurt(id) {
    return this.unit(id).stats.hp - this.unit(id).hp;
  }

  where(id) {
    return cellName(this.unit(id).at);
  }

  statuses(id) {
    return this.unit(id).statuses.map((status) => status.id);
  }

  gear(id, gearId) {
    return this.unit(id).gear.find((gear) => gear.id === gearId);
  }
}

export const arena = (drawing, specs, options) => new Arena(drawing, specs, options);
