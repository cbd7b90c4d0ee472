import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { parseRules } from '../../src/effects/modules/index.ts';
import { apply } from '../../src/game/apply.ts';
import { choices } from '../../src/game/choices.ts';
import { decider, view } from '../../src/game/view.ts';
import { readSave } from '../../src/saves/read.ts';
import { Recording } from '../../src/saves/recording.ts';
import { gameOf } from '../../src/saves/save.ts';
import { verify } from '../../src/saves/verify.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { newGame, reloaded } from '../support/games.ts';
import { freshSaves } from '../support/terminal.ts';
import { fileOf } from './recorded.ts';

const throughFile = (recording) => readSave(fileOf(Buffer.concat(recording.bytes())));

/** A skirmish against a commander, with the first few questions reloaded in and declined, until the commander is dead. */
function huntCommander(seed) {
  const game = newGame({
    mode: 'skirmish',
    level: 6,
    difficulty: 'story',
    seed,
    modules: parseRules('standard'),
  });
  let recording = new Recording(reloaded(game));
  const dice = seededDice(seed, 'hunt');
  const commanders = () => game.campaign.field?.units.filter(({ name }) => name.includes('Commander')) ?? [];
  let declined = 0;
  const give = (command) => {
    const events = apply(recording.game, command);
    expect(reloaded(events)).toEqual(reloaded(apply(game, command)));
    recording.add({ ...command, events });
  };
  for (give({ id: 'start' }); commanders().length; ) {
    if (declined && commanders().some(({ state }) => state === 'destroyed')) return recording;
    if (declined < 3 && game.pending?.question.options.some(({ id }) => id === 'no')) {
      const save = throughFile(recording);
      recording = new Recording(gameOf(save), save.log);
      declined++;
      give({ id: 'no' });
    } else give(BOTS.greedy.choose(view(game, decider(game)), dice));
  }
  return undefined;
}

test('declining, killing a commander and reloading inside a question give the events of no reload', () => {
  freshSaves();
  let hunt: Recording | undefined;
  for (let seed = 0; !hunt && seed < 40; seed++) hunt = huntCommander(`hunt${seed}`);
  expect(verify(throughFile(hunt))).toBe(hunt.log[0].entries.length);
});

test('one seed gives two different pilots the same world and the same jobs', () => {
  const [one, other] = [0, 1].map((pilot) => {
    const game = newGame({ seed: 'Two of a kind' });
    apply(game, { id: 'start' });
    apply(game, { id: choices(game)[pilot].id });
    apply(game, { id: 'continue' });
    return game.campaign;
  });
  expect(one.crew[0].callsign).not.toBe(other.crew[0].callsign);
  expect(one.jobs).toHaveLength(3);
  expect([one.world, one.jobs]).toEqual([other.world, other.jobs]);
});
