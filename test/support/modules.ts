import { expect } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { MODULE_NAMES, moduleFault, PRESETS } from '../../src/effects/modules/index.ts';
import { apply } from '../../src/game/apply.ts';
import { phaseOf } from '../../src/game/picture.ts';
import { DEFAULT_PROMPTS, standingAnswer } from '../../src/play/prompts.ts';
import { Recording } from '../../src/saves/recording.ts';
import { verify } from '../../src/saves/verify.ts';
import { autoplay, botCommand, botDice } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { expectSound, newGame, reloaded, saveOf } from './games.ts';

const MOST_COMMANDS = 10_000;

function randomModules(seed) {
  const dice = seededDice(seed, 'modules');
  for (;;) {
    const names = MODULE_NAMES.filter(() => dice.die(2) === 1);
    if (!moduleFault(names)) return names;
  }
}

/** The presets, then so many random legal sets, as `[label, modules]`. */
export function moduleSets(count) {
  const sets = new Map();
  for (let index = 0; sets.size < count; index++) {
    const names = randomModules(`set-${index}`);
    sets.set(names.join('+') || 'none', names);
  }
  return [...Object.entries(PRESETS), ...sets];
}

/** Random choices to a mission's end, stopping at the player's questions and reloading after every command. */
export function playAtRandom(modules, seed, level = 0) {
  const game = newGame({ mode: 'mission', modules, seed, level });
  const [recording, dice, context] = [
    new Recording(game),
    botDice(game),
    `${modules} ${seed} level ${level}`,
  ];
  for (let count = 0; phaseOf(game) !== 'ended'; count++) {
    if (count === MOST_COMMANDS) throw new Error(`${context}: the mission does not end`);
    const command = botCommand(game, BOTS.random, dice);
    try {
      recording.add({ ...command, events: apply(game, command) });
    } catch (cause) {
      throw new Error(`${context}: ${command.id}`, { cause });
    }
    Object.assign(game, reloaded(game));
    if (game.campaign.field && !game.pending) expectSound(game.campaign.field, context);
  }
  const save = saveOf(recording);
  const commands = recording.log[0].entries.length;
  expect(verify(save), context).toBe(commands);
  return commands;
}

/** Questions that follow from the player's own pick, rather than breaking in. */
const ASKED_FOR = ['stabilize', 'push-equipment', 'hold', 'hold-limb', 'called-shot'];

/** The questions that break in on the tactician in the player's seat under the shipped defaults, for each round of battle. */
export function questionsPerRound(modules, missions, level) {
  const counts = {};
  let rounds = 0;
  for (let index = 0; index < missions; index++) {
    const game = newGame({ mode: 'mission', modules, level, seed: `questions-${index}` });
    const answer = (question) => {
      const standing = standingAnswer(DEFAULT_PROMPTS, question);
      if (standing) return standing;
      if (phaseOf(game) === 'battle' && !ASKED_FOR.includes(question.kind))
        counts[question.kind] = (counts[question.kind] ?? 0) + 1;
      return question.advice;
    };
    for (const { events } of autoplay(game, { squad: { ...BOTS.tactician, answer }, enemy: BOTS.tactician }))
      rounds += events.filter(({ type }) => type === 'round').length;
  }
  const kinds = Object.entries(counts)
    .map(([kind, count]) => [kind, count / rounds])
    .sort((one, other) => other[1] - one[1]);
  return { rounds, kinds, total: kinds.reduce((total, [, rate]) => total + rate, 0) };
}
