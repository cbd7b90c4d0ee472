import { describe, expect, test } from 'vitest';
import { decidingSide, findCommand, stepsOf } from '../../../src/battle/commands.ts';
import { offersOf } from '../../../src/battle/orders.ts';
import { shove } from '../../../src/battle/placing.ts';
import { deploy, imagine } from '../../../src/battle/roster.ts';
import { addStatus } from '../../../src/battle/status.ts';
import { interject, passTurn } from '../../../src/battle/turn.ts';
import { cellAt } from '../../../src/board/cell.ts';
import { intents } from '../../../src/effects/modules/intents/index.ts';
import { createRules } from '../../../src/effects/rulebook.ts';
import { apply } from '../../../src/game/apply.ts';
import { gmOf, hashOf } from '../../../src/game/game.ts';
import { view } from '../../../src/game/view.ts';
import { autoplay } from '../../../src/tactics/autoplay.ts';
import { BOTS } from '../../../src/tactics/bots.ts';
import { declaration, declaredDanger, whoGoes } from '../../../src/tactics/intents.ts';
import { tactician } from '../../../src/tactics/tactician.ts';
import { arena } from '../../support/arena.ts';
import { workshop } from '../../support/bench.ts';
import { newGame, reloaded } from '../../support/games.ts';

const shop = workshop();
const gun = shop.gun();
const RIFLE = { class: shop.plan({ weapons: [gun] }) };
const PISTOL = { class: shop.plan({ weapons: [shop.gun({ range: 2 })] }) };
const LOADER = { class: shop.plan({ weapons: [shop.gun({ tags: { loading: true } })] }) };
const riposte = { against: { missed: ({ fight, unit }) => interject(fight, unit, { actions: 1 }) } };
const RIPOSTE = shop.system({ code: riposte });
const rules = createRules(shop.content, [intents], shop.catalogue);

/** A round that has just opened. Everybody has a plain rifle: range 10, 1d6. */
function opening(map, specs = {}, options = {}) {
  const plain = { a: RIFLE, b: RIFLE, A: { mounts: [[gun]] }, B: { mounts: [[gun]] } };
  const all = Object.fromEntries(Object.keys(plain).map((id) => [id, { ...plain[id], ...specs[id] }]));
  return arena(map, all, { rules, ...options }).act([], (fight) => {
    passTurn(fight, undefined);
    fight.unit('A').acted = false;
  });
}

const WIN = [10, 20];
const LOSE = [10, 2];
const MISS = 2;
const steps = ({ fight }) =>
  stepsOf(fight).flatMap(({ id, kind }) => (kind === 'retreat' || kind === 'undo' ? [] : id));
const warned = ({ fight }) => intents.warnings(fight);
const texts = (scene) => warned(scene).map(({ text, foiled }) => (foiled ? `foiled: ${text}` : text));
const shots = ({ events }, id) => events.filter(({ type, unit }) => type === 'attack' && unit === id);
const notes = ({ events }) =>
  events.filter(({ type, only }) => type === 'note' && !only).map(({ text }) => text);

const OPEN = `
  A . . . . . a
  B . . . . . b`;
/** A is in view at 1,0, and out of it at 1,2. */
const WALL = `
  . A . . . . . a
  . . # . . . . .
  . . # . . . . .
  . . # . . . . .`;
const aimedAtA = (map = WALL, specs = {}, options = {}) =>
  opening(map, specs, options)
    .do('declare@a;attack.0@A', ...WIN)
    .do('activate@A');

const gunOf = (scene, id) => scene.fight.unit(id).gear[0].name;

describe('the round', () => {
  const declared = (specs, ...dice) =>
    opening(OPEN, specs)
      .do('declare@a')
      .do('declare@b', ...dice);

  test('opens with each enemy declaring, in a note, before anything is rolled', () => {
    const scene = opening(OPEN);
    expect([decidingSide(scene.fight), steps(scene)]).toEqual(['enemy', ['declare@a']]);
    scene.do('declare@a;move@5,0;attack.0@B');
    expect(notes(scene)).toEqual([`a a declares: Move to 5,0; ${gunOf(scene, 'a')} on B.`]);
    expect(steps(scene)).toEqual(['declare@b']);
  });

  test.each([
    'declare@b',
    'declare@a;',
    'declare@a;dance',
    'declare@a;attack.0',
    'declare@a;attack.0@Z',
    'declare@a;move@50,50',
    `declare@a${';attack.0@A'.repeat(11)}`,
    'enact@a',
    'activate@A',
  ])('refuses %s as the first declaration', (command) => {
    expect(findCommand(opening(OPEN).fight, command)).toBeUndefined();
  });

  test('the most agile enemy sets the mark, pilots add Agility, and a tie goes to the pilot', () => {
    const scene = declared({ b: { figures: { agility: 3 } }, A: { stats: { agility: 2 } } }, 10, 11, 12);
    expect(steps(scene)).toEqual(['activate@A', 'wait']);
    expect([scene.statuses('A'), scene.statuses('B')]).toEqual([[], ['outpaced']]);
  });

  test('with no enemy in view the roll is against 10', () => {
    const hidden = { statuses: ['hidden'] };
    expect(steps(declared({ a: hidden, b: hidden }, 9, 10))).toEqual(['activate@B', 'wait']);
  });

  test('a winner may act between enemies, who then go on unprompted, and a loser acts after them all', () => {
    const scene = declared({}, ...WIN, 2);
    expect(stepsOf(scene.fight).find(({ kind }) => kind === 'wait').label).toBe('Wait: let a a go');
    scene.do('wait');
    expect([decidingSide(scene.fight), steps(scene)]).toEqual(['enemy', ['enact@a']]);
    scene.do('enact@a').do('activate@A').do('end');
    expect(steps(scene)).toEqual(['enact@b']);
    expect(scene.do('enact@b').fight.acting.id).toBe('B');
    expect([steps(scene.do('end')), scene.fight.battle.round]).toEqual([['declare@a'], 2]);
  });

  test('a winner may wait until after every enemy', () => {
    const scene = declared({}, ...WIN, 2)
      .do('wait')
      .do('enact@a')
      .do('wait')
      .do('enact@b');
    expect(steps(scene)).toEqual(['activate@A', 'activate@B']);
  });

  test('an ally with no pilot rolls nothing, and goes after the enemy', () => {
    const scene = declared({ B: RIFLE }, ...LOSE)
      .do('enact@a')
      .do('enact@b');
    expect(steps(scene)).toEqual(['activate@A', 'activate@B']);
  });

  test('reinforcements declare in the round that they arrive, and things set down mid-round do not', () => {
    const scene = opening(OPEN).act([], ({ battle }) => {
      battle.reserves.push({
        round: 2,
        unit: reloaded({ ...battle.units.at(-1), id: 'c', at: cellAt(4, 1) }),
      });
    });
    scene.do('declare@a').do('declare@b', ...LOSE, 2);
    scene.act([], (fight) => deploy(fight, fight.unit('a'), 'gnat', cellAt(5, 0)));
    scene.do('enact@a').do('enact@b').do('activate@A').do('end');
    scene.unit('d1').gear = [];
    expect(steps(scene.do('end').do('declare@a').do('declare@b'))).toEqual(['declare@c']);
  });

  test('going, and moving, can be undone back to the choice of waiting', () => {
    const scene = aimedAtA().do('move@1,2').do('undo').do('undo');
    expect([steps(scene), texts(scene)]).toEqual([['activate@A', 'wait'], ['shoot A']]);
  });

  test('a pilot who ejects has had their turn, and foils whoever aimed at the mech', () => {
    const scene = aimedAtA().do('eject@0,0').do('end');
    expect([steps(scene), texts(scene)]).toEqual([['enact@a'], ['foiled: watch its lane']]);
  });
});

describe('an intent', () => {
  test('binds the destination and the target, and the whole turn is one command', () => {
    const scene = opening(OPEN)
      .do('declare@a;move@4,0;attack.0@A')
      .do('declare@b', ...WIN, 2);
    scene.do('activate@A').do('move@2,1').do('end').do('enact@a', 15, 4);
    expect([scene.where('a'), scene.hurt('A'), steps(scene)]).toEqual(['4,0', 4, ['enact@b']]);
  });

  test("may use an elite's third action; anybody else's is skipped", () => {
    const attacks = (spec, ...dice) => {
      const scene = opening(WALL, { a: spec }).do('declare@a;attack.0@A;attack.0@A', ...LOSE);
      return shots(scene.do('enact@a', ...dice), 'a').length;
    };
    expect([attacks({ templates: ['elite'] }, MISS, MISS), attacks({}, MISS)]).toEqual([2, 1]);
  });

  test('goes on after a pilot has cut into it', () => {
    const scene = opening(WALL, { A: { systems: [RIPOSTE] } });
    scene.do('declare@a;attack.0@A;move@6,0', ...LOSE).do('enact@a', MISS);
    expect([scene.fight.acting.id, scene.where('a')]).toEqual(['A', '7,0']);
    expect(scene.do('end').where('a')).toBe('6,0');
  });
});

describe('a warning', () => {
  test('gives the chance and the damage of a hit from the destination, and follows an imagined move', () => {
    const scene = opening(WALL, { a: { figures: { aim: 0 } }, A: { figures: { evasion: 11, armor: 0 } } });
    scene.do('declare@a;move@6,0;attack.0@A', ...WIN).do('activate@A');
    const before = JSON.stringify(scene.fight.battle);
    // One hit in ten is a critical, which takes the higher of two dice.
    const damage = expect.closeTo(0.9 * 3.5 + (0.1 * 161) / 36);
    expect(warned(scene)).toMatchObject([{ text: 'shoot A', from: cellAt(6, 0), chance: 0.5, damage }]);
    expect(imagine(scene.unit('A'), cellAt(1, 2), 2, () => texts(scene))).toEqual(['foiled: watch its lane']);
    expect(JSON.stringify(scene.fight.battle)).toBe(before);
  });

  test('comes in the order of play, and counts a Lock On declared before it', () => {
    const scene = opening(OPEN)
      .do('declare@a;lock-on@A')
      .do('declare@b;attack.0@A', ...WIN, 2);
    expect(texts(scene)).toEqual(['lock on to A', 'shoot A']);
    const { chance } = warned(scene)[1];
    scene.do('wait').do('enact@a');
    expect([scene.statuses('A'), warned(scene).at(-1).chance]).toEqual([['locked-on'], chance]);
  });

  test('counts on a declared reload', () => {
    const scene = opening(WALL, { a: LOADER });
    scene.unit('a').gear[0].loaded = false;
    expect(texts(scene.do('declare@a;reload;attack.0@A', ...WIN))).toEqual(['reload', 'shoot A']);
  });

  test('drops the second action of an enemy that has Braced', () => {
    const scene = opening(WALL).do('declare@a;attack.0@A;lock-on@A', ...WIN);
    scene.act([], (fight) => addStatus(fight, fight.unit('a'), 'braced'));
    expect(texts(scene)).toEqual(['shoot A']);
  });
});

describe('a foiled enemy', () => {
  const watched = () =>
    aimedAtA()
      .do('move@1,2')
      .do('end')
      .do('enact@a')
      .do('declare@a', ...WIN)
      .do('activate@A');

  test('watches its lane into the next round, and fires once at the first to show there', () => {
    const scene = watched();
    expect([shots(scene, 'a'), scene.statuses('a')]).toEqual([[], ['watching-lane']]);
    const [peek] = imagine(scene.unit('A'), cellAt(1, 0), 2, () => warned(scene));
    expect(peek).toMatchObject({ text: 'fire from its watch', target: { id: 'A' } });
    scene.do('move@1,0', 15, 3).do('move@2,0');
    expect([scene.hurt('A'), scene.statuses('a')]).toEqual([3, []]);
  });

  test('holds its fire at a pilot who keeps out of the lane, or once it is Jammed', () => {
    const scene = watched().do('move@0,3');
    scene.do('undo').act([], (fight) => addStatus(fight, fight.unit('a'), 'jammed'));
    expect(shots(scene.do('move@1,0'), 'a')).toEqual([]);
  });

  test('closes in when it has no lane, as far as it must', () => {
    const scene = aimedAtA('. . . . . . A . a', { a: PISTOL }).do('move@2,0');
    expect(texts(scene)).toEqual(['foiled: close in']);
    expect(scene.do('end').do('enact@a').where('a')).toBe('4,0');
  });

  test('goes for contested ground before anything else', () => {
    const objective = { id: 'hold', cells: [cellAt(5, 3)], needed: 3 };
    const scene = aimedAtA(WALL, {}, { objective }).do('move@1,2');
    expect(texts(scene)).toEqual(['foiled: go for the objective']);
    expect(scene.do('end').do('enact@a').where('a')).toBe('5,3');
  });

  test.each([
    ['shoved', (fight) => shove(fight, fight.unit('a'), fight.unit('A'), -1), 'watch its lane'],
    ['jammed', (fight) => addStatus(fight, fight.unit('a'), 'jammed'), 'close in'],
  ])('is one that is %s, and it does what its warning said', (_, spoil, recourse) => {
    const scene = aimedAtA().act([], spoil);
    expect(texts(scene)).toEqual([`foiled: ${recourse}`]);
    expect(shots(scene.do('end').do('enact@a'), 'a')).toEqual([]);
    expect(notes(scene).at(-1)).toBe(`a a is foiled, and will ${recourse}.`);
  });

  test('is one whose destination is taken', () => {
    const scene = opening(WALL)
      .do('declare@a;move@4,0;attack.0@A', ...WIN)
      .do('activate@A')
      .do('move@4,0');
    expect(texts(scene)).toEqual(['foiled: watch its lane']);
    expect([shots(scene.do('end').do('enact@a'), 'a'), scene.where('a')]).toEqual([[], '7,0']);
  });

  test('is not one that made an attack and lost another', () => {
    const scene = opening(WALL)
      .do('declare@a;attack.0@A;ram@A', ...LOSE)
      .do('enact@a', MISS);
    expect(scene.statuses('a')).toEqual([]);
  });
});

describe('a hidden enemy', () => {
  const lurking = () =>
    opening(OPEN, { a: { statuses: ['hidden'] } })
      .do('declare@b;attack.0@B')
      .do('declare@a;attack.0@A', ...WIN, 2);

  test('is in no note, warning or view', () => {
    const scene = lurking();
    expect([notes(scene), texts(scene)]).toEqual([[`b b declares: ${gunOf(scene, 'b')} on B.`], ['shoot B']]);
    const seen = view({ setup: {}, campaign: { field: scene.fight.battle } }, 'squad');
    expect(JSON.stringify(seen)).not.toContain('attack.0@A');
  });

  test('goes last, with no prompt to give it away', () => {
    expect(steps(lurking().do('wait').do('enact@b', MISS))).toEqual(['enact@a']);
  });
});

describe('the bots', () => {
  test('declare the turn that they would play, and rehearsing it changes nothing', () => {
    const { fight } = opening(WALL, { a: { templates: ['elite'] } });
    const before = JSON.stringify(fight.battle);
    expect(declaration(fight, tactician)).toMatch(/^declare@a;.*attack\.0@A.*attack\.0@A/);
    expect(JSON.stringify(fight.battle)).toBe(before);
  });

  test('send the threatened pilot first, and count a cell out of the line of fire as safer', () => {
    expect(
      whoGoes(
        opening(OPEN)
          .do('declare@a;attack.0@B')
          .do('declare@b', ...WIN, 20).fight,
      ),
    ).toBe('activate@B');
    const { fight } = aimedAtA();
    const danger = declaredDanger(fight, fight.unit('A'));
    expect([danger(cellAt(1, 0)) > 0, danger(cellAt(1, 2))]).toEqual([true, 0]);
  });

  test.each(['a', 'b'])('leave skirmish %s with a pilot ready to move', (seed) => {
    const game = newGame({ mode: 'skirmish', modules: ['intents'], seed });
    apply(game, { id: 'start' });
    expect([...autoplay(game, { enemy: BOTS.tactician })][0].id).toMatch(/^declare@/);
    expect(gmOf(game).fight.acting.side).toBe('squad');
  });

  test.each(['random', 'tactician'])(
    '%s leaves a log that replays with no bot, reloaded at every command',
    (name) => {
      const setup = { mode: 'skirmish', modules: ['intents'], seed: name };
      const played = newGame(setup);
      let game = newGame(setup);
      for (const { id, text, events } of autoplay(played, { squad: BOTS[name], enemy: BOTS[name] })) {
        const answers = events.filter(({ type }) => type === 'answered');
        apply(game, { id, text }, { answer: () => answers.shift().answer, unattended: true });
        game = reloaded(game);
      }
      expect(hashOf(game)).toBe(hashOf(reloaded(played)));
    },
  );
});

test('an enemy that loses a harmless deed still has a row', () => {
  const scene = opening('A . . . . a', { a: { class: 'mine-layer' } });
  const { key } = offersOf(scene.fight, scene.unit('a')).find(({ action }) => action.id === 'throw-mine');
  scene.do(`declare@a;${key}@1,0`, ...WIN).do('activate@A');
  expect(texts(scene)).toEqual(['Mine Hopper']);
  expect(texts(scene.do('move@1,0'))).toEqual(['foiled: hold its ground']);
});
