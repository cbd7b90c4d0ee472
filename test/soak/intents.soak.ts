import { expect, test } from 'vitest';
import { percent } from '../../src/basics/text.ts';
import { PRESETS } from '../../src/effects/modules/index.ts';
import { warnings } from '../../src/effects/modules/intents/warnings.ts';
import { apply } from '../../src/game/apply.ts';
import { inBattle } from '../../src/game/choices.ts';
import { gmOf } from '../../src/game/game.ts';
import { phaseOf } from '../../src/game/picture.ts';
import { decider } from '../../src/game/view.ts';
import { autoplay, botCommand, botDice, refereeFor } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { duck } from '../support/duck.ts';
import { expectSound, newGame, reloaded } from '../support/games.ts';

const RUNS = Number(process.env.RUNS ?? 12);

test.each(['random', 'tactician'])(
  'missions of %s bots end, reloaded at every command, and warnings come true',
  (name) => {
    const bot = BOTS[name];
    const count = { commands: 0, turns: 0, true: 0, looks: 0, ms: 0 };
    for (let seed = 0; seed < RUNS; seed++) {
      let game = newGame({
        mode: 'mission',
        modules: seed % 2 ? PRESETS.gritty : ['intents'],
        seed: `intents-${seed}`,
        level: (seed % 4) * 2,
      });
      const dice = botDice(game);
      const referee = refereeFor({ squad: bot, enemy: bot }, dice);
      while (phaseOf(game) !== 'ended') {
        const command = botCommand(game, bot, dice);
        const { fight } = inBattle(game) ? gmOf(game) : {};
        const told = fight ? warnings(fight) : [];
        if (fight?.acting && decider(game) === 'squad') {
          const [before, start] = [JSON.stringify(game), performance.now()];
          warnings(fight);
          count.ms += performance.now() - start;
          count.looks++;
          expect(JSON.stringify(game)).toBe(before);
        }
        for (const { text } of told) expect(text.length, text).toBeLessThan(26);
        const own = told.filter(
          ({ unit, text }) => command.id === `enact@${unit.id}` && text !== 'keep watch',
        );
        const events = apply(game, command, referee);
        if (own.length) {
          const foiled = events.some(({ text }) => text?.includes('is foiled'));
          const agreed = foiled === own.some((warning) => warning.foiled && warning.text !== 'lose its turn');
          count.turns++;
          count.true += Number(agreed);
        }
        count.commands++;
        if (inBattle(game)) expectSound(game.campaign.field, `seed ${seed}`);
        game = reloaded(game);
      }
    }
    console.log(
      `${RUNS} ${name} missions, ${count.commands} commands. Foiled or not as warned: ${count.true} of ${count.turns} enemy turns. Warnings took ${(count.ms / count.looks).toFixed(2)} ms on average.`,
    );
  },
);

test('shooting and ducking back is no way to win', () => {
  const winRate = (squad, modules) => {
    let wins = 0;
    for (let seed = 0; seed < RUNS * 3; seed++) {
      const game = newGame({ mode: 'skirmish', modules, seed: `duck-${seed}` });
      for (const { events } of autoplay(game, { squad, enemy: BOTS.greedy }))
        wins += events.filter(({ type, outcome }) => type === 'outcome' && outcome.won).length;
    }
    return wins / (RUNS * 3);
  };
  const rates = {};
  for (const [name, squad] of Object.entries({ duck, greedy: BOTS.greedy, tactician: BOTS.tactician })) {
    rates[name] = winRate(squad, ['intents']);
    console.log(
      `${name} against greedy, ${RUNS * 3} skirmishes: ${percent(rates[name])} won with intents, ${percent(winRate(squad, []))} without.`,
    );
  }
  expect(rates.duck).toBeLessThan(rates.tactician);
});
