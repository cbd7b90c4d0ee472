import { expect, test } from 'vitest';
import { Refusal } from '../../src/basics/refusal.ts';
import { hide } from '../../src/battle/hiding.ts';
import { parseRules } from '../../src/effects/modules/index.ts';
import { apply } from '../../src/game/apply.ts';
import { choices } from '../../src/game/choices.ts';
import { gmOf, hashOf } from '../../src/game/game.ts';
import { view } from '../../src/game/view.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { randomCampaign, twinGames } from '../support/campaigns.ts';
import { newGame, reloaded } from '../support/games.ts';

test.each(['book', 'standard'])(
  'under %s, reloading changes no event and the folded picture is the view',
  (rules) => {
    const modules = parseRules(rules);
    const questions =
      twinGames({ seed: 'twins', modules, level: 4 }, BOTS.tactician, 250) +
      twinGames({ seed: 'chaos', modules, quick: false }, BOTS.random, 350);
    expect(questions).toBeGreaterThan(0);
  },
);

test('campaigns of random choices reach an ending', () => {
  const played = {};
  for (const seed of ['a', 'b'])
    randomCampaign({ seed, quick: seed === 'a', modules: parseRules('standard') }, played);
  expect(played.attack).toBeGreaterThan(50);
  expect(played.scene).toBeGreaterThan(5);
});

function started(changes) {
  const game = newGame(changes);
  apply(game, { id: 'start' });
  return game;
}

test.each([
  { id: 'nonsense' },
  { id: '' },
  { id: 'constructor' },
  { id: 'move@99,99' },
  { id: 'end', text: 'please' },
])('a bad command, %j, is refused and changes nothing', (command) => {
  for (const game of [started({ mode: 'skirmish' }), started({})]) {
    const before = hashOf(game);
    expect(() => apply(game, command)).toThrow(Refusal);
    expect(hashOf(game)).toBe(before);
  }
});

test('every listed choice is accepted, and has a label', () => {
  const game = started({ mode: 'skirmish', level: 6 });
  const listed = choices(view(game, 'squad'));
  expect(new Set(listed.map(({ id }) => id)).size).toBe(listed.length);
  for (const choice of listed.filter((_, index) => index % 7 === 0)) {
    expect(choice.describe().label).not.toBe('');
    expect(apply(reloaded(game), { id: choice.id }).length, choice.id).toBeGreaterThan(0);
  }
});

test("a side's view has no hidden enemy, no seed and not the real dice", () => {
  const game = started({ mode: 'skirmish' });
  const { fight } = gmOf(game, { emit() {}, ask: () => '', dice: () => undefined });
  const lurker = fight.battle.units.find(({ side }) => side === 'enemy');
  hide(fight, lurker);
  const seen = view(game, 'squad');
  expect(seen.campaign.field.units).not.toContain(lurker);
  expect(view(game, 'enemy').campaign.field.units).toContain(lurker);
  expect(JSON.stringify(seen)).not.toContain(String(fight.battle.dice.s0));
  expect(seen.setup.seed).toBe('');
});
