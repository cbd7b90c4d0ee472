import { expect, test } from 'vitest';
import { content } from '#content';
import { apply } from '../../src/game/apply.ts';
import { choices, menu } from '../../src/game/choices.ts';
import { pointsLeft } from '../../src/mech/levels.ts';
import { loadoutFault } from '../../src/mech/loadout.ts';
import { newGame } from '../support/games.ts';

const ids = (game, kind) =>
  choices(game)
    .filter((choice) => !kind || choice.kind === kind)
    .map(({ id }) => id);

/** Takes the first choice until the page has this title. */
function defaultsUntil(title, game = newGame({ quick: false })) {
  while (game.campaign.page.title !== title) apply(game, { id: ids(game)[0] });
  return game;
}

const give = (game, ...commands) =>
  commands.map((command) => apply(game, typeof command === 'string' ? { id: command } : command)) && game;

function expectLegal(pilot) {
  expect(pilot.traits.map(({ complicating }) => complicating)).toEqual([false, false, true]);
  expect(pilot.items).toHaveLength(3);
  expect(Object.values(pilot.skills)).toEqual([1, 1, 1]);
  expect(pointsLeft(pilot)).toEqual({ skill: 0, licence: 0, stat: 0, core: 0 });
  expect(loadoutFault(content, pilot)).toBeUndefined();
}

test('creation offers all 33 backgrounds, 26 traits, 18 items and 21 skills', () => {
  const game = defaultsUntil('Background');
  expect(ids(game, 'pick')).toHaveLength(33);
  const positive = ids(defaultsUntil('Trait 1 of 3', game), 'pick');
  expect([...positive, ...ids(defaultsUntil('Complicating trait', game), 'pick')]).toHaveLength(26);
  expect(ids(defaultsUntil('Gear 1 of 3', game), 'pick')).toHaveLength(18);
  expect(ids(defaultsUntil('Frame', game), 'pick').sort()).toEqual([
    'drake',
    'everest',
    'metalmark',
    'nelson',
  ]);
  expect(ids(defaultsUntil('Skill 1 of 3', game), 'pick')).toHaveLength(21);
});

test('the defaults make a legal pilot, with two legal squadmates', () => {
  const { crew } = defaultsUntil('Base').campaign;
  expect(crew).toHaveLength(3);
  for (const pilot of crew) expectLegal(pilot);
});

test('quick start offers four legal pilots', () => {
  const offered = ids(defaultsUntil('Choose a pilot', newGame()));
  expect(offered).toEqual(['dragoon', 'cataphract', 'hussar', 'lancer']);
  for (const id of offered) expectLegal(give(newGame(), 'start', id).campaign.crew[0]);
});

test("the game master proposes an invention's use, and the player may change it", () => {
  const game = give(defaultsUntil('Gear 1 of 3'), { id: 'invent', text: 'Climbing rope' });
  expect(ids(game)[0]).toBe('athletics');
  give(game, 'survival', 'finish', 'enlist');
  expect(game.campaign.crew[0].items[0]).toEqual({ id: '', name: 'Climbing rope', fields: ['survival'] });
});

test('going back takes a step back', () => {
  const game = give(defaultsUntil('Background'), 'spy', 'back', 'miner', 'finish', 'enlist');
  expect(game.campaign.crew[0].background).toBe('miner');
});

test('a name stays text: no escape code gets in, and a slot in it is never filled', () => {
  const game = give(defaultsUntil('Callsign'), { id: 'write', text: '\x1b[2J{enemy}' }, 'finish', 'enlist');
  expect(game.campaign.crew[0].callsign).toBe('[2J{enemy}');
  expect(() => give(defaultsUntil('Callsign'), { id: 'write', text: 'x'.repeat(13) })).toThrow(
    '12 characters at most',
  );
});

test('gear is packed anew for each mission: three items, or one large', () => {
  const game = give(defaultsUntil('Briefing', newGame()), 'gear@p1');
  expect(ids(game, 'pack')).toEqual([]);
  give(game, 'leave.1', 'leave.1', { id: 'invent', text: 'A dog' }, 'perception');
  expect(menu(game).find(({ id }) => id === 'large.2').blocked).toContain('no room');
  give(game, 'leave.1', 'large.1');
  expect(game.campaign.crew[0].items).toMatchObject([{ name: 'A dog', large: true }]);
  expect(ids(game, 'pack')).toEqual([]);
});
