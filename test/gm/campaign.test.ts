import { expect, test } from 'vitest';
import { Dice } from '../../src/dice/dice.ts';
import { apply } from '../../src/game/apply.ts';
import { choices, inBattle } from '../../src/game/choices.ts';
import { gmOf } from '../../src/game/game.ts';
import { blankPicture } from '../../src/game/picture.ts';
import { movesOf } from '../../src/game/stages/index.ts';
import { openBattle } from '../../src/gm/battles.ts';
import { budgetFor } from '../../src/gm/budget.ts';
import { reckoning } from '../../src/gm/finale.ts';
import { advance } from '../../src/gm/flow.ts';
import { postJobs } from '../../src/gm/jobs.ts';
import { narrate } from '../../src/words/narrate.ts';
import { newGame } from '../support/games.ts';
import { sitting } from './sitting.ts';
import { settle, telling, wordsOf } from './telling.ts';

/** Every d20 shows 1. */
class Luckless extends Dice {
  override die(sides) {
    return sides === 20 ? 1 : super.die(sides);
  }
}

/** Past whatever scenes there are, to the contract board. */
function toBase({ campaign, take, ids }) {
  while (campaign.stage.at !== 'base') take(ids()[0]);
}

test.each([true, false])(
  'finishing a mission gives everybody a level and all their traits (won: %s)',
  (won) => {
    const { fight, campaign } = sitting();
    campaign.crew[1].traits[0].checked = true;
    fight(won);
    expect(campaign.crew.map(({ level }) => level)).toEqual([1, 1, 1]);
    expect(campaign.crew[1].traits[0].checked).toBe(false);
  },
);

test('a win pushes its own front back, and the fronts left alone get worse', () => {
  const { fight, campaign } = sitting();
  fight(true);
  expect(campaign.fronts).toEqual([0, 2, 2]);
});

test('the first board is all light, and later ones have each weight, but nothing heavy on the brink', () => {
  const { gm, fight, campaign } = sitting();
  const board = () => postJobs(gm).map(({ opposition }) => opposition);
  expect(board()).toEqual(['light', 'light', 'light']);
  fight(true);
  expect(board().sort()).toEqual(['even', 'heavy', 'light']);
  campaign.fronts = [5, 5, 5];
  expect(board().sort()).toEqual(['even', 'even', 'light']);
});

test('a win against heavy opposition winds its front back a step further', () => {
  const after = (opposition) => {
    const { fight, embark, campaign } = sitting();
    campaign.fronts = [4, 2, 2];
    embark({ front: 0, opposition });
    fight(true);
    return campaign.fronts[0];
  };
  expect(after('heavy')).toBe(after('even') - 1);
});

test('the enemy sends less where its intents are not shown, and against a first skirmish', () => {
  const begun = (changes) => {
    const game = newGame({ mode: 'skirmish', level: 1, ...changes });
    apply(game, { id: choices(game)[0].id });
    return gmOf(game);
  };
  expect(budgetFor(begun({ modules: [] }))).toBeLessThan(budgetFor(begun({ modules: ['intents'] })));
  expect([0, 1].map((level) => begun({ level }).mission.opposition)).toEqual(['light', 'even']);
});

test('the enemy sends less against a battered squad, but not so much less as the squad has lost', () => {
  const { gm } = sitting();
  const fresh = budgetFor(gm);
  for (const mech of gm.fight.battle.units) mech.hp = Math.floor(mech.hp / 2);
  expect(budgetFor(gm) / fresh).toBeCloseTo(0.85, 1);
});

test.each([
  [0, [4, 5, 3]],
  [2, [6, 6, 1]],
])('with two fronts on the brink, only a win on one of them saves the war: front %i', (front, after) => {
  const { fight, embark, campaign } = sitting();
  campaign.fronts = [5, 5, 2];
  embark({ front });
  fight(true);
  expect(campaign.fronts).toEqual(after);
});

test('a pilot left behind stays a prisoner, with a rescue on offer, until a rescue is won', () => {
  const { gm, fight, embark } = sitting();
  const rescues = () => postJobs(gm).filter(({ captive }) => captive);
  expect(rescues()).toEqual([]);
  gm.pilot('p2').fate = 'out';
  fight(false);
  embark();
  fight(true);
  expect(gm.pilot('p2').fate).toBe('captive');
  expect(rescues().map(({ captive }) => captive.name)).toEqual([gm.pilot('p2').callsign]);
  embark(rescues()[0]);
  fight(true);
  expect([gm.pilot('p2').fate, rescues()]).toEqual(['ready', []]);
  expect(gm.campaign.page.text[0]).toContain(gm.pilot('p2').callsign);
  const fates = gm.table.events.filter(({ type, pilot }) => type === 'fate' && pilot === 'p2');
  expect(fates.map((event) => narrate(event, blankPicture()).text.replace(/.* is /, ''))).toEqual([
    'taken prisoner.',
    'free.',
    'up again.',
  ]);
});

test("the game's last battle promises nothing for the next, and names each wave once", () => {
  const notesOf = (changes) => {
    const { gm, campaign, embark } = sitting();
    embark(changes);
    campaign.edges = [{ edge: 'reinforced', because: 'They followed you.' }];
    openBattle(gm);
    return campaign.page.notes.join('\n');
  };
  expect(notesOf({})).not.toContain('a better score');
  expect(notesOf({ contract: undefined })).toContain('Pays: a better score');
  expect(notesOf({}).match(/in round/g)).toHaveLength(1);
});

test("a recruit replaces the dead, at the squad's level and with a voice of their own", () => {
  const table = sitting();
  const { gm, campaign } = table;
  gm.pilot('p2').fate = 'dead';
  table.fight(true);
  toBase(table);
  expect(campaign.crew.map(({ id, level }) => [id, level])).toEqual([
    ['p1', 1],
    ['p3', 1],
    ['p4', 1],
  ]);
  expect(new Set([...campaign.crew.slice(1), ...campaign.fallen].map(({ voice }) => voice)).size).toBe(3);
});

test("when the player's pilot dies a free squadmate may carry on, or the story ends", () => {
  const bereaved = () => {
    const table = sitting();
    table.gm.leader.fate = 'dead';
    table.gm.pilot('p2').fate = 'captive';
    advance(table.gm);
    return table;
  };
  const [heir, end] = [bereaved(), bereaved()];
  expect(heir.ids()).toEqual(['carry-on@p3', 'end']);
  heir.take('carry-on@p3');
  expect([heir.gm.leader.id, heir.campaign.fallen.map(({ id }) => id)]).toEqual(['p3', ['p1']]);
  end.take('end');
  expect(end.campaign.stage).toEqual({ at: 'ended', won: false });
});

test('one seed gives two different pilots one world and one contract board', () => {
  const [one, other] = ['dragoon', 'hussar'].map((sheet) => sitting({}, { sheet }).campaign);
  expect(one.crew[0].callsign).not.toBe(other.crew[0].callsign);
  expect([one.world, one.jobs, one.rivalry]).toEqual([other.world, other.jobs, other.rivalry]);
});

test('the finale is shaped by the fronts, goodwill and debts', () => {
  const { gm, campaign } = sitting();
  const edges = () => reckoning(gm).map(({ edge }) => edge);
  expect(edges()).toEqual([]);
  Object.assign(campaign, { fronts: [5, 0, 2], goodwill: 6, memories: [{ debt: 'You owe a vow.' }] });
  expect(edges()).toEqual(['reinforced', 'thinned', 'ally', 'rushed']);
});

test('a campaign that is won ends in its finale, with an epilogue of what happened', () => {
  const game = newGame({ seed: 'glory' });
  const words = [...telling(game, { winChance: 1 })].flat().flatMap(wordsOf);
  const { stage, page, crew, world, record } = game.campaign;
  expect([stage.won, record.at(-1).name]).toEqual([true, gmOf(game).conflict.finale.name]);
  for (const part of [...crew.map(({ callsign }) => callsign), world.rival.name, '5 missions'])
    expect(page.text.join(' ')).toContain(part);
  expect(words.filter((text) => /[{}]|undefined/.test(text))).toEqual([]);
});

test.each(['ruin', 'woe', 'rout'])(
  'a squad that fails every check and loses every battle gets a story and an ending: %s',
  (seed) => {
    const { game, gm, campaign, table } = sitting({}, { seed });
    table.dice = (stream) => new Luckless(stream);
    campaign.mission = undefined;
    advance(gm);
    while (campaign.stage.at !== 'ended') {
      if (inBattle(game)) settle(game, false);
      const moves = movesOf(gm).filter(({ kind }) =>
        ['option', 'contract', 'continue', 'succeed'].includes(kind),
      );
      // Both sides of an opposed check would roll alike, so those are passed over.
      const options = moves.filter((move) => !move.describe().heading?.includes('opposed'));
      const risky = options.find((move) => move.describe().chance < 1);
      (risky ?? options[0]).take('');
    }
    const words = table.events.flatMap(wordsOf);
    expect(campaign.stage.won).toBe(false);
    expect(campaign.page.text.join(' ')).toContain('and won none');
    expect(words.filter((text) => /[{}]|undefined/.test(text))).toEqual([]);
    expect(table.events.filter(({ type, success }) => type === 'roll' && success)).toEqual([]);
  },
);
