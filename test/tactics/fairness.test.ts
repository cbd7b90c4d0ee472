import { expect, test } from 'vitest';
import { copy } from '../../src/basics/copy.ts';
import { knownTo, otherSide } from '../../src/battle/unit.ts';
import { openStream } from '../../src/dice/dice.ts';
import { inBattle } from '../../src/game/choices.ts';
import { decider } from '../../src/game/view.ts';
import { autoplay, botCommand, botDice } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { newGame } from '../support/games.ts';

/** The same game with another seed, other dice, and a hidden enemy beside the deciding side. */
function disguised(game) {
  const twin = { ...copy(game), setup: { ...game.setup, seed: 'another' } };
  const { field } = twin.campaign;
  const side = decider(game);
  twin.campaign.dice = openStream('another', 'story');
  field.dice = openStream('another', 'battle');
  field.units = field.units.filter((unit) => knownTo(unit, side));
  const near = field.units.find((unit) => unit.id === field.turn?.unit) ?? field.units[0];
  const statuses = [{ id: 'hidden', ends: 'battle' }];
  field.units.push({ ...copy(near), id: 'lurker', side: otherSide(side), at: near.at + 1, statuses });
  return twin;
}

test("neither the real dice nor hidden units change the tactician's choice", () => {
  const game = newGame({ mode: 'skirmish', seed: 'fair' });
  const choice = (one) => botCommand(one, BOTS.tactician, botDice(game));
  const sides = [];
  for (const _ of autoplay(game, { squad: BOTS.tactician, enemy: BOTS.tactician })) {
    if (!inBattle(game) || sides.length === 60) break;
    expect(choice(disguised(game))).toEqual(choice(game));
    sides.push(decider(game));
  }
  expect(new Set(sides)).toEqual(new Set(['squad', 'enemy']));
});
