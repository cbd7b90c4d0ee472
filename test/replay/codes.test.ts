import fc from 'fast-check';
import { expect, test } from 'vitest';
import { content } from '#content';
import { Refusal } from '../../src/basics/refusal.ts';
import { Dice } from '../../src/dice/dice.ts';
import { MODULE_NAMES, moduleFault } from '../../src/effects/modules/index.ts';
import { apply } from '../../src/game/apply.ts';
import { choices } from '../../src/game/choices.ts';
import { createGame, gmOf, hashOf } from '../../src/game/game.ts';
import { openBattle } from '../../src/gm/battles.ts';
import { makeCamp } from '../../src/gm/camp.ts';
import { ALPHABET, spell } from '../../src/gm/cipher.ts';
import { CODED_MODULES, readCode, writeCode } from '../../src/gm/code.ts';
import { debrief } from '../../src/gm/debrief.ts';
import { takeJob } from '../../src/gm/flow.ts';
import { postJobs } from '../../src/gm/jobs.ts';
import { scoreOf } from '../../src/gm/score.ts';
import { shortSeed } from '../../src/gm/seed.ts';
import { DIFFICULTIES } from '../../src/gm/setup.ts';
import { autoplay } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { newGame, setupOf } from '../support/games.ts';

const SEEDED = { seed: 7, numRuns: 200 };
const single = (changes) => setupOf({ mode: 'mission', length: 'standard', quick: false, ...changes });
const setups = fc
  .record({
    seed: fc.string({ minLength: 1, unit: 'grapheme' }).map(shortSeed),
    level: fc.nat(15),
    difficulty: fc.constantFrom('story', 'standard', 'veteran'),
    modules: fc.subarray([...MODULE_NAMES]).filter((names) => !moduleFault(names)),
    posting: fc.option(
      fc.record({
        number: fc.nat(15),
        front: fc.nat(2),
        contract: fc.constantFrom(undefined, ...Object.keys(content.contracts)),
        place: fc.nat(5),
      }),
      { nil: undefined, freq: 2 },
    ),
  })
  .map(single);
const bare = (setup) => writeCode(content, setup).replaceAll('-', '');
const started = (setup) => {
  const game = createGame(setup);
  apply(game, { id: 'start' });
  return game;
};

test('a code has room for every module, contract, front and place', () => {
  expect(CODED_MODULES).toEqual(expect.arrayContaining([...MODULE_NAMES]));
  expect(Object.keys(content.contracts).length).toBeLessThan(128);
  for (const { fronts, places } of Object.values(content.conflicts))
    expect([fronts.length <= 4, places.length <= 32]).toEqual([true, true]);
});

test('a code gives back its setup, in any letter case and with any spaces or dashes', () => {
  fc.assert(
    fc.property(setups, fc.constantFrom('', ' ', '-', ' – ', '\t'), (setup, gap) => {
      expect(writeCode(content, setup)).toMatch(/^(\w{4}-){2,3}\w{5}$/);
      const typed = [...bare(setup).toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l')].join(gap);
      expect(readCode(content, ` ${typed}\n`)).toEqual({ setup, stale: false });
    }),
    SEEDED,
  );
});

test('one character wrong, lost or added, or any two swapped, is always refused', () => {
  fc.assert(
    fc.property(setups, fc.nat(), fc.nat(), fc.constantFrom(...ALPHABET), (setup, one, two, letter) => {
      const code = [...bare(setup)];
      const [a, b] = [one % code.length, two % code.length];
      const slips = [
        code.with(a, letter),
        code.with(a, code[b]).with(b, code[a]),
        code.toSpliced(a, 1),
        code.toSpliced(a, 0, letter),
      ].map((slip) => slip.join(''));
      for (const slip of slips.filter((slip) => slip !== code.join('')))
        expect(() => readCode(content, slip)).toThrow(/is not a mission code/);
    }),
    SEEDED,
  );
});

test('any text, even with a good check character, starts a mission or is refused in printable words', () => {
  const checked = fc
    .tuple(fc.bigInt(0n, 29n ** 16n), fc.nat(8), fc.constantFrom(13, 17))
    .map(([number, shift, length]) => spell(number >> BigInt(shift), length));
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), checked), (text) => {
      try {
        outcomes.add(started(readCode(content, text).setup).campaign.stage.at);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        expect(error.message).not.toMatch(/\p{Cc}/u);
        outcomes.add('refused');
      }
    }),
    SEEDED,
  );
  expect(outcomes).toEqual(new Set(['briefing', 'refused']));
});

test('a code from another version of the rules says so', () => {
  const stale = ['0-a', '0-b', '0-c'].map(
    (rules) => readCode(content, writeCode(content, single(), rules)).stale,
  );
  expect(stale.filter(Boolean).length).toBeGreaterThan(1);
});

test('a seed of any length plays as the short seed that it stands for', () => {
  const game = newGame({ seed: 'The long way round, 林' });
  expect(game.setup.seed).toMatch(/^[a-z0-9-]{1,6}$/);
  expect(hashOf(newGame({ seed: game.setup.seed }))).toBe(hashOf(game));
});

const TABLE = { emit() {}, ask: ({ advice }) => advice, dice: (stream) => new Dice(stream) };

function firstBoard(gm) {
  makeCamp(gm);
  openBattle(gm);
  return gm.campaign.field.board;
}

test("each campaign mission's code gives that job on that map: rescues and the finale too", () => {
  const game = started(setupOf({ seed: 'A long campaign seed', length: 'standard' }));
  apply(game, { id: choices(game)[0].id });
  const gm = gmOf(game, TABLE);
  const kinds = new Set();
  while (game.campaign.stage.at !== 'ended') {
    const { record, crew, fronts } = game.campaign;
    if (record.length % 3 === 2) crew[1].fate = 'captive';
    fronts.fill(1);
    const jobs = postJobs(gm);
    const job = jobs.find(({ captive }) => captive && record.length > 3) ?? jobs[record.length % jobs.length];
    takeJob(gm, job, []);
    const [board, level] = [firstBoard(gm), gm.leader.level];
    gm.mission.results.push(true);
    debrief(gm);
    const code = game.campaign.page.notes.at(-1).replace('Mission code: ', '');
    const alone = started(readCode(content, code).setup);
    const { captive, ...terms } = job;
    expect(alone.campaign).toMatchObject({ world: game.campaign.world, mission: terms, record: [] });
    expect(alone.campaign.crew.map((pilot) => pilot.level)).toEqual([level, level, level]);
    expect(alone.campaign.page.text.join()).not.toMatch(/[{}]/);
    expect(firstBoard(gmOf(alone, TABLE))).toEqual(board);
    kinds.add(captive ? 'rescue' : job.contract ? 'contract' : 'finale');
  }
  expect(kinds).toEqual(new Set(['contract', 'rescue', 'finale']));
});

test('a score adds up its terms, grows with the difficulty, and is never below 0', () => {
  const { setup, campaign } = started(single());
  campaign.record = [{ won: true }];
  campaign.tallies = [
    { won: true, optional: true, spare: 2, kills: 3, health: 40 },
    { won: false, optional: false, spare: 0, kills: 1, health: 0 },
  ];
  expect(scoreOf(setup, campaign).total).toBe(500 + 300 + 100 + 50 + 80 + 40);
  campaign.crew[0].fate = 'dead';
  expect(scoreOf({ ...setup, difficulty: 'veteran' }, campaign).total).toBe(
    Math.round(870 * DIFFICULTIES.veteran),
  );
  expect(scoreOf(setup, { ...campaign, record: [], tallies: [] }).total).toBe(0);
});

test.each([
  ['finale', undefined],
  ['rescue', Object.values(content.contracts).find(({ rescue }) => rescue).id],
])('a %s played alone reaches its ending, which gives its code again', (_, contract) => {
  const setup = single({ posting: { number: 4, front: 1, contract, place: 0 } });
  const game = createGame(setup);
  const events = [...autoplay(game, { squad: BOTS.greedy, enemy: BOTS.greedy })].flatMap(
    (entry) => entry.events,
  );
  expect(game.campaign.page.notes.at(-1)).toBe(`Mission code: ${writeCode(content, setup)}`);
  expect(events.flatMap(({ text }) => text ?? []).join()).not.toMatch(/[{}]|undefined/);
});
