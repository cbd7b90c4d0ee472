import { expect, test } from 'vitest';
import { Fight } from '../../src/battle/fight.ts';
import { PRESETS } from '../../src/effects/modules/index.ts';
import { zones } from '../../src/effects/modules/zones/index.ts';
import { mustRoll, settlementOf } from '../../src/effects/modules/zones/terms.ts';
import { inBattle } from '../../src/game/choices.ts';
import { gmOf } from '../../src/game/game.ts';
import { playGame } from '../../src/sim/play.ts';
import { BOTS, enemyBot } from '../../src/tactics/bots.ts';
import { shouldRetreat } from '../../src/tactics/retreat.ts';
import { tactician } from '../../src/tactics/tactician.ts';
import { silentEffects } from '../support/coverage.ts';
import { playAtRandom } from '../support/modules.ts';

const MISSIONS = Number(process.env.MISSIONS ?? 200);
const LEVELS = [0, 3, 6, 12];

test('random missions end, reload and verify', () => {
  let commands = 0;
  for (let index = 0; index < MISSIONS; index++)
    commands += playAtRandom(PRESETS.zones, `zones-${index}`, LEVELS[index % LEVELS.length]);
  console.log(`${MISSIONS} random missions, ${commands} commands`);
});

test('every effect of every skill, frame and item fires in some zone battle', () => {
  const silent = silentEffects(600, 'cover', [zones]);
  expect(silent.filter((key) => /^(skill|trait|power|core|weapon|system):/.test(key))).toEqual([]);
});

/** The tactician, planning its whole turn with one kind of attack ruled out. */
const shunning = (shunned) => ({
  ...BOTS.tactician,
  choose(view, dice) {
    if (!inBattle(view) || view.pending) return BOTS.tactician.choose(view, dice);
    const { battle, rules, table, pilots } = gmOf(view).fight;
    const forecast = (fight, attack) => {
      const shot = rules.parts.forecast(fight, attack);
      const chosen =
        ['attack', 'bombard', 'unarmed'].includes(attack.action) && attack.target.side === 'enemy';
      return chosen && shunned(settlementOf(attack).way, attack) ? { ...shot, worth: -1000 } : shot;
    };
    const fight = new Fight(battle, { ...rules, parts: { ...rules.parts, forecast } }, table, pilots);
    return { id: shouldRetreat(fight) ? 'retreat' : tactician(fight) };
  },
});

const SQUADS = {
  tactician: BOTS.tactician,
  sure: shunning((way, { unit, target, sure }) => way === 'rolled' && !sure && !mustRoll(unit, target)),
  rolling: shunning((way) => way === 'half' || way === 'full'),
};

function winRate(name) {
  const plan = { mode: 'mission', seed: 'zones', length: 'short', difficulty: 'standard', levels: LEVELS };
  const seats = { squad: SQUADS[name], enemy: enemyBot('standard') };
  const games = Array.from({ length: MISSIONS }, (_, index) =>
    playGame({ ...plan, modules: PRESETS.zones, games: MISSIONS, squad: 'tactician' }, index, { seats }),
  );
  const battles = games.flatMap((game) => game.battles);
  const won = games.filter(({ result }) => result === 'won').length;
  const rounds = battles.reduce((total, battle) => total + battle.rounds, 0) / battles.length;
  const fought = `${battles.filter((battle) => battle.won).length} of ${battles.length} battles`;
  console.log(
    `${name}: won ${won} of ${MISSIONS} missions and ${fought}, in ${rounds.toFixed(1)} rounds each`,
  );
  return won / MISSIONS;
}

test('the tactician wins 65-90% of missions, and more than with only one kind of attack', () => {
  const [mixed, sure, rolling] = Object.keys(SQUADS).map(winRate);
  expect(mixed).toBeGreaterThanOrEqual(0.65);
  expect(mixed).toBeLessThanOrEqual(0.9);
  expect(Math.max(sure, rolling)).toBeLessThan(mixed);
});
