import { expect } from 'vitest';
import { has, onBoard } from '../../src/battle/unit.ts';
import { distance } from '../../src/board/cell.ts';
import { canStand } from '../../src/board/paths.ts';
import { createGame } from '../../src/game/game.ts';

export const setupOf = (changes = {}) => ({
  mode: 'campaign',
  seed: 'test',
  length: 'short',
  level: 0,
  difficulty: 'standard',
  quick: true,
  modules: [],
  ...changes,
});

export const newGame = (changes = {}) => createGame(setupOf(changes));

export const reloaded = (value) => JSON.parse(JSON.stringify(value));

export const saveOf = (recording) => JSON.parse(Buffer.concat(recording.bytes()).toString());

function faultsOf(battle, unit) {
  const whole = (value, most = Infinity) => Number.isInteger(value) && value >= 0 && value <= most;
  const placed = onBoard(unit) && battle.round > 0;
  return [
    !whole(unit.hp, unit.stats.hp) && `HP ${unit.hp}`,
    !whole(unit.heat) && `heat ${unit.heat}`,
    !whole(unit.repairs) && `repairs ${unit.repairs}`,
    unit.gear.some((gear) => gear.uses !== undefined && !whole(gear.uses, gear.maxUses)) &&
      'uses out of range',
    placed &&
      !canStand(battle.board, { size: unit.size, flying: has(unit, 'flying') }, unit.at) &&
      'inside terrain',
    placed &&
      battle.units.some((other) => other !== unit && onBoard(other) && distance(unit, other) === 0) &&
      'overlapping',
  ].filter(Boolean);
}

/** What must hold of any battle between two commands. */
export function expectSound(battle, context = '') {
  const faults = battle.units.flatMap((unit) =>
    faultsOf(battle, unit).map((fault) => `${unit.id} ${unit.modelName}: ${fault}`),
  );
  if (faults.length) expect(faults, context).toEqual([]);
}
