import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/basics/refusal.ts';
import { fieldOf } from '../../src/battle/figure.ts';
import { endTurn } from '../../src/battle/turn.ts';
import { cellAt, cellName } from '../../src/board/cell.ts';
import { modulesNamed } from '../../src/effects/modules/index.ts';
import { keepWatch } from '../../src/effects/modules/intents/watch.ts';
import { createRules } from '../../src/effects/rulebook.ts';
import { BattleControls } from '../../src/ui/battle/controls.ts';
import { dressingOf } from '../../src/ui/battle/dressing.ts';
import { Arena } from '../support/arena.ts';
import { content } from '../support/sheets.ts';

/** The controls over a drawn battle. Orders are noted, and not carried out. */
class Hands {
  given = [];

  constructor(
    readonly arena,
    handed = [],
  ) {
    this.app = {};
    const give = ({ id }) => this.given.push(id);
    const host = { gm: arena, app: this.app, handedOver: new Set(handed), give };
    this.controls = new BattleControls(host, {});
  }

  press(...names) {
    for (const name of names) {
      this.app.message = undefined;
      try {
        this.controls
          .bindings()
          .find(({ keys }) => keys.includes(name))
          .run({ name });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.app.message = error.message;
      }
    }
    return this;
  }

  get at() {
    return cellName(this.controls.cursor);
  }

  /** The one panel of a small screen. */
  get panel() {
    const rows = dressingOf(this.controls, fieldOf(this.arena.fight)).panel(29, 16, true);
    return stripVTControlCharacters(rows.join(' ')).replace(/ +/g, ' ');
  }
}

const hands = (...drawn) => new Hands(new Arena(...drawn));
const rulesWith = (name) => createRules(content, modulesNamed([name]));

test('x goes round the enemies, the nearest first and objects last, and Esc comes home', () => {
  const player = hands('b . . . A e . c', { e: { set: { kind: 'object' } } });
  expect([1, 2, 3, 4].map(() => player.press('x').at)).toEqual(['7,0', '0,0', '5,0', '4,0']);
  expect(player.press('x', 'esc').at).toBe('4,0');
  expect(player.given).toEqual([]);
});

test('Enter out of reach points at the nearest cell, and only a second goes there', () => {
  const player = hands(`A ${'. '.repeat(12)}b`).press(...Array(11).fill('l'), 'enter');
  expect([player.at, player.given]).toEqual(['8,0', []]);
  expect(player.press('enter').given).toEqual(['boost@8,0']);
});

test('Enter on an enemy that cannot be shot never fires on another', () => {
  const player = hands('b X A . . . c').press('x', 'enter');
  expect(player.app.message).toContain('No ready weapon can aim at b');
  expect(player.press('enter').given).toEqual([]);
  expect(player.press('x', 'enter', 'enter').given).toEqual([expect.stringMatching(/@c$/)]);
});

test('a with no shot points at a cell that has one, and moves nobody', () => {
  const player = hands(`A ${'. '.repeat(12)}b`).press('a');
  expect([player.at, player.given]).toEqual(['3,0', []]);
  expect(player.panel).toContain('Best shot: b');
  expect(hands(`A ${'. '.repeat(20)}b`).press('a').app.message).toContain('No shot from any cell in reach');
});

test('g points as far towards the objective as a move goes, then a Boost', () => {
  const objective = { id: 'hold', cells: [cellAt(12, 0)] };
  const player = hands(`b A ${'. '.repeat(11)}`, {}, { objective });
  expect([1, 2, 3].map(() => player.press('g').at)).toEqual(['5,0', '9,0', '5,0']);
});

test('g works the objective beside the pilot, and the panel offers it from there alone', () => {
  const objective = { id: 'breach', units: ['d'], needed: 4 };
  const player = hands('. . A d . . . b', { d: { set: { kind: 'object' } } }, { objective });
  expect(player.panel).toContain('g Set the Charge');
  expect(player.press('h', 'h').panel).not.toContain('Set the Charge');
  expect(player.press('e').app.message).toContain('can still Set the Charge (g)');
  expect(player.press('g').given).toEqual([expect.stringContaining('charge')]);
});

test('d points at the nearest cell out of harm, and says when there is none', () => {
  const player = hands('A . . . . b\n. X X X X X\n. . . . . .').press('d');
  expect(player.panel).toContain('Out of their range');
  expect(player.at).toBe('0,1');
  expect(hands('A . X b').press('d').app.message).toBe('No cell in reach is safer than this.');
});

test('a move that provokes Overwatch shows its chance', () => {
  const player = hands('. . A b', { b: { mounts: [['pistol']] } });
  expect(player.panel).not.toContain('Overwatch');
  expect(player.press('h').panel).toMatch(/Provokes Overwatch: b \d+%/);
});

test('a way through a watched lane is told of, though it ends outside', () => {
  const arena = new Arena(
    `A ${'. '.repeat(11)}\n${'. '.repeat(12)}\n. . . . b ${'. '.repeat(7)}`,
    {},
    { rules: rulesWith('intents') },
  );
  arena.act([], (fight) => keepWatch(fight, arena.unit('b'), cellAt(4, 0)));
  const player = new Hands(arena).press(...Array(8).fill('l'));
  expect(player.panel).toContain('Springs the watch of b');
  expect(player.panel).toContain('No declared shot lands here');
});

test('the intents are headed by whoever lost the initiative', () => {
  const arena = new Arena('A B . . c', { B: { statuses: ['outpaced'] } }, { rules: rulesWith('intents') });
  arena.act([], (fight) => keepWatch(fight, arena.unit('c'), cellAt(0, 0)));
  expect(new Hands(arena).panel).toContain('These go before B:');
});

test('a shot through a friend must be asked for twice', () => {
  const player = hands('A B . c', { A: { mounts: [['rail-rifle']] } }).press('a', 'enter');
  expect([player.app.message, player.given]).toEqual(['That would catch B. Enter again fires.', []]);
  expect(player.press('enter').given).toHaveLength(1);
});

test('a free shot is named, aimed by a, and not ended without asking', () => {
  const arena = new Arena('A X . b', { A: { frame: 'pegasus' } });
  arena.fight.battle.turn.actions = 0;
  const player = new Hands(arena);
  expect(player.panel).toContain('Free: Omnigun');
  expect(player.press('e').app.message).toContain('can still use Omnigun');
  expect(player.press('a', 'enter').given).toEqual([expect.stringMatching(/omnigun.*@b$/)]);
});

test('a steady shot says that it gives up the move, and then no move is shown', () => {
  const arena = new Arena('A . . b', { A: { skills: { 'crack-shot': 2 } } });
  const player = new Hands(arena).press('a');
  expect(player.panel).toMatch(/Move 4.*Firing gives up your move/);
  arena.do(player.controls.aiming.command, 1, 1);
  expect(new Hands(arena).panel).toContain('Move 0');
});

test("between turns the player's own mech is picked out before one that the AI plays", () => {
  const arena = new Arena('A B . . c', {}, { first: 'c' }).act([], endTurn);
  expect(new Hands(arena).controls.situation.unit.id).toBe('A');
  expect(new Hands(arena, ['A']).controls.situation.unit.id).toBe('B');
});
