import { expect } from 'vitest';
import { content } from '#content';
import { decidingSide, findCommand, stepsOf } from '../../src/battle/commands.ts';
import { Fight } from '../../src/battle/fight.ts';
import { hasOrders, offersOf } from '../../src/battle/orders.ts';
import { startBattle } from '../../src/battle/round.ts';
import { wreck } from '../../src/battle/terrain.ts';
import { createUnit } from '../../src/battle/unit.ts';
import { allCells, codeAt } from '../../src/board/board.ts';
import { distance, spot } from '../../src/board/cell.ts';
import { findPaths } from '../../src/board/paths.ts';
import { BIOMES } from '../../src/content/vocabulary.ts';
import { Dice, seededDice } from '../../src/dice/dice.ts';
import { lineAcross } from '../../src/effects/objectives/cross.ts';
import { drive } from '../../src/effects/objectives/kit.ts';
import { createRules } from '../../src/effects/rulebook.ts';
import { stageBattle } from '../../src/gm/encounter.ts';
import { readyMadePilot } from '../../src/gm/people.ts';
import { buildMech } from '../../src/mech/build.ts';
import { greedy } from '../../src/tactics/greedy.ts';
import { tactician } from '../../src/tactics/tactician.ts';
import { expectSound } from './games.ts';

const RULES = createRules(content);
const DOCTRINES = Object.values(content.conflicts).map(({ doctrine }) => doctrine);
const TABLE = { emit() {}, ask: (question) => question.advice, dice: (stream) => new Dice(stream) };

/** The nth battle of a series that goes through every biome and doctrine, with a stock squad. */
export function stage(index, objective, { sizes = [], ...changes } = {}) {
  const seed = `mission-${index}`;
  const sheets = seededDice(seed, 'stock').draw(Object.values(content.pilots), 3);
  const pilots = sheets.map((sheet, number) => readyMadePilot(content, sheet, `p${number + 1}`));
  const squad = pilots.map(({ id }, number) => {
    const unit = createUnit(buildMech(content, pilots[number]), {
      id,
      name: id,
      tag: id,
      side: 'squad',
      pilot: id,
      at: 0,
    });
    return { ...unit, size: sizes[number] ?? unit.size };
  });
  const battle = stageBattle(content, {
    seed,
    objective,
    squad,
    level: 0,
    budget: 29,
    edges: [],
    aces: [],
    biome: BIOMES[index % BIOMES.length],
    doctrine: DOCTRINES[index % DOCTRINES.length],
    ...changes,
  });
  return new Fight(battle, RULES, TABLE, pilots);
}

const BOTS = { greedy, tactician };

/** Plays a battle to its end. The squad's player is a bot's name or a function. */
export function playOut(fight, player) {
  startBattle(fight);
  for (let commands = 0; !fight.battle.outcome; commands++) {
    if (commands > 3000) throw new Error('The battle does not end');
    const choose = decidingSide(fight) === 'squad' ? (BOTS[player] ?? player) : tactician;
    findCommand(fight, choose(fight))();
  }
  expectSound(fight.battle);
  return fight.battle;
}

function wreckBridges(fight) {
  for (const cell of allCells(fight.board)) if (codeAt(fight.board, cell) === '=') wreck(fight, cell);
}

/** Each place that the squad must get to, as the bodies of which any will do, and how near it must come. */
function errandsOf({ objective, units, board }) {
  const { id, cells, home, needed } = objective;
  const marked = units.filter((unit) => objective.units.includes(unit.id)).map((unit) => [[unit], 1]);
  if (id === 'hold') return [[cells.map(spot), 0]];
  if (id === 'cross') return [1, 2, 3, 4].map((line) => [lineAcross(board, line, needed).map(spot), 0]);
  const each = cells.map((cell) => [[spot(cell)], id === 'escort' ? 3 : 1]);
  return [...marked, ...each, ...(home ? [[home.map(spot), 0]] : [])];
}

function expectReachable({ battle, board }, label) {
  for (const { id, at, size } of battle.units.filter((unit) => unit.pilot)) {
    const { cells } = findPaths(board, { size }, [at]);
    for (const [places, near] of errandsOf(battle)) {
      const reached = cells.some((cell) =>
        places.some((place) => distance({ at: cell, size }, place) <= near),
      );
      expect(reached, `${label}: ${id} at size ${size}`).toBe(true);
    }
  }
}

/** Drives the convoy or the wagon, alone on the map, through each of its stops. */
function expectRoute(fight, label) {
  const { objective, units } = fight.battle;
  const vehicle = { ...fight.unit(objective.units[0]) };
  fight.battle.units = [vehicle];
  fight.relisten();
  for (const stop of objective.cells) {
    drive(fight, vehicle, stop, objective.id === 'escort' ? 16 : 60);
    expect(distance(vehicle, spot(stop)), `${label}: a route at size ${vehicle.size}`).toBeLessThanOrEqual(
      objective.id === 'escort' ? 2 : 0,
    );
  }
  fight.battle.units = units;
}

/** A squad of sizes 1, 2 and 3 has room and can do all that is asked of it, even once the bridges are down. */
export function expectSoundBattle(index, objective) {
  const edges = [[], ['forward'], ['scattered', 'ally'], ['reinforced']][(index >> 1) % 4];
  const fight = stage(index, objective, { sizes: [1, 2, 3], edges, budget: 20 + (index % 35) });
  const label = `${objective} on map ${index}`;
  expectSound({ ...fight.battle, round: 1 }, label);
  for (const state of ['whole', 'with no bridges']) {
    expectReachable(fight, `${label}, ${state}`);
    if (objective === 'escort' || objective === 'rescue') expectRoute(fight, `${label}, ${state}`);
    wreckBridges(fight);
  }
}

/** A player who hides when they can, and otherwise passes. */
export function skulk(fight) {
  if (!fight.acting) return stepsOf(fight)[0].id;
  return offersOf(fight, fight.acting).some((offer) => offer.key === 'hide' && hasOrders(offer))
    ? 'hide'
    : 'end';
}
