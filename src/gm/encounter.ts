import { best, sum } from '../basics/lists.ts';
import { type Battle, createBattle } from '../battle/battle.ts';
import { createUnit, type Unit, unitWith } from '../battle/unit.ts';
import { type Cell, cellAt, xOf } from '../board/cell.ts';
import { type Content, entry } from '../content/content.ts';
import type { Conflict } from '../content/schema/story.ts';
import type { Biome, Edge, ObjectiveId } from '../content/vocabulary.ts';
import { type Dice, openStream, seededDice } from '../dice/dice.ts';
import { buildClass, tierOf } from '../mech/build.ts';
import { Deployment } from './deployment.ts';
import { buyForce, costOf, MOST_UNITS, priceOfForce, type Recruit } from './forces.ts';
import { surveySite } from './maps/site.ts';
import { layObjective, OBJECTIVE_PLANS } from './objectives.ts';
import { pickOptional } from './optional.ts';

/** All that a battle is made from. */
export interface Encounter {
  /** Seeds its map, its force and its dice, each apart from the others. */
  readonly seed: string;
  readonly biome: Biome;
  readonly objective: ObjectiveId;
  readonly subject?: string;
  readonly level: number;
  readonly budget: number;
  readonly doctrine: Conflict['doctrine'];
  readonly edges: readonly Edge[];
  readonly squad: readonly Unit[];
  /** Enemies that are there whatever the budget buys. */
  readonly aces: readonly Unit[];
}

const KEEP_OFF = 9;
const OUTPOST_STEPS = 4;
/** However little there is to spend, somebody is there. */
const LEAST_BUDGET = 4;
const MOST_IN_A_WAVE = 2;
const SURPLUS_ROUNDS = [2, 3];
const LEAST_SURPLUS = 7;
const REINFORCEMENT_ROUND = 3;
const REINFORCEMENT_BUDGET = 4;

export function musterRecruit(
  content: Content,
  { id, templates }: Recruit,
  level: number,
  number: number,
): Unit {
  const machine = buildClass(content, id, tierOf(level), templates);
  const tag = `${entry(content, 'enemies', id).letter}${number % 10}`;
  const unit = createUnit(machine, { id: `e${number}`, name: machine.modelName, tag, side: 'enemy', at: 0 });
  return machine.stats.flight ? unitWith(unit, { statuses: [{ id: 'flying', ends: 'battle' }] }) : unit;
}

/** The largest are placed first, while there is room for them. The order of the list is kept. */
function placeAll(units: readonly Unit[], place: (unit: Unit, index: number) => Unit): Unit[] {
  const placed = [...units];
  for (const [index, unit] of [...units.entries()].sort(([, a], [, b]) => b.size - a.size))
    placed[index] = place(unit, index);
  return placed;
}

const countOf = ({ edges }: Encounter, edge: Edge) => edges.filter((other) => other === edge).length;

function landSquad(deployment: Deployment, squad: readonly Unit[], { edges, objective }: Encounter): Unit[] {
  const { landing, goal, board } = deployment.site;
  const ahead = edges.includes('forward') ? (deployment.paths(1).to(goal)[4] ?? landing) : landing;
  const start = OBJECTIVE_PLANS[objective].surrounded ? goal : ahead;
  const scattered = (index: number): Cell =>
    cellAt(xOf(start), Math.round(((board.height - 1) * index) / Math.max(1, squad.length - 1)));
  return placeAll(squad, (unit, index) =>
    deployment.place(unit, edges.includes('scattered') ? scattered(index) : start, 1),
  );
}

/** Turrets stand forward, over the way in, or they would never fire. Every third of the rest hangs back. */
function postEnemies(
  deployment: Deployment,
  enemies: readonly Unit[],
  squad: readonly Unit[],
  encounter: Encounter,
): Unit[] {
  const { landing, goal, exit } = deployment.site;
  const keepOff = KEEP_OFF - countOf(encounter, 'forward') * 2;
  const outpost = deployment.paths(1).to(goal).at(-OUTPOST_STEPS) ?? goal;
  return placeAll(enemies, (unit, index) => {
    if (OBJECTIVE_PLANS[encounter.objective].surrounded)
      return deployment.place(unit, index % 2 ? exit : landing, 3, squad, KEEP_OFF);
    if (!unit.stats.speed) return deployment.place(unit, outpost, 2, squad, keepOff - 1);
    return deployment.place(unit, index % 3 === 2 ? exit : goal, 4, squad, keepOff);
  });
}

/** The force that is there from the start, which has whatever the later waves leave of the budget. */
function raiseForces(content: Content, dice: Dice, encounter: Encounter) {
  const { guard, waves = [], surrounded } = OBJECTIVE_PLANS[encounter.objective];
  // A duel's guard is already less by a champion, and an ace's budget by the ace.
  const budget = encounter.budget * (encounter.objective === 'duel' && encounter.aces.length ? 1 : guard);
  const buy = (points: number, mobile = true, room = MOST_IN_A_WAVE) =>
    buyForce(content, dice, encounter.doctrine, points, mobile, room);
  const later = waves.map(({ round, from, share }) => ({ round, from, force: buy(budget * share) }));
  const spent = sum(later, ({ force }) => priceOfForce(content, force));
  const room = MOST_UNITS - later.length - encounter.aces.length - (encounter.objective === 'duel' ? 1 : 0);
  let first = buy(Math.max(budget - spent, LEAST_BUDGET), !!surrounded, room);
  // The map holds only so many, so what a large budget has left over comes later.
  for (const round of SURPLUS_ROUNDS) {
    const surplus = budget - priceOfForce(content, [...first, ...later.flatMap(({ force }) => force)]);
    if (surplus >= LEAST_SURPLUS) later.push({ round, from: 'exit', force: buy(surplus) });
  }
  for (let gone = 0; gone < countOf(encounter, 'thinned') && first.length > 1; gone++) {
    const middling = best(
      first.slice(1),
      (recruit) => -Math.abs(costOf(content, recruit) - REINFORCEMENT_BUDGET),
    );
    first = first.filter((recruit) => recruit !== middling);
  }
  const extra = buy(REINFORCEMENT_BUDGET * countOf(encounter, 'reinforced'));
  later.push({ round: REINFORCEMENT_ROUND, from: 'exit', force: extra });
  return { first, later };
}

export function stageBattle(content: Content, encounter: Encounter): Battle {
  const { seed, biome, level, aces } = encounter;
  const site = surveySite(seededDice(seed, 'map'), biome);
  const dice = seededDice(seed, 'force');
  const deployment = new Deployment(site, dice);
  const plan = OBJECTIVE_PLANS[encounter.objective];
  const tier = tierOf(level);
  const { objective, targets } = layObjective(
    encounter.objective,
    { content, deployment, tier, subject: encounter.subject ?? plan.subject, ace: aces[0] },
    countOf(encounter, 'time') - countOf(encounter, 'rushed'),
  );
  const { first, later } = raiseForces(content, dice, encounter);
  let mustered = 0;
  const tags = new Set<string>();
  /** A tag has one digit, so past the tenth a number may have to be skipped. */
  function muster(recruit: Recruit): Unit {
    const unit = musterRecruit(content, recruit, level, ++mustered);
    if (tags.has(unit.tag)) return muster(recruit);
    tags.add(unit.tag);
    return unit;
  }
  const ally = countOf(encounter, 'ally')
    ? [
        createUnit(buildClass(content, 'rifleman', tier), {
          id: 'a1',
          name: 'Local Ally',
          tag: 'Al',
          side: 'squad',
          at: 0,
        }),
      ]
    : [];

  const squad = landSquad(deployment, [...encounter.squad, ...ally], encounter);
  const enemies = postEnemies(deployment, [...aces, ...first.map(muster)], squad, encounter);
  const units = [...squad, ...enemies, ...targets];
  const battle = createBattle({
    board: site.board,
    biome,
    units,
    objective,
    dice: openStream(seed, 'battle'),
  });
  battle.reserves = later.flatMap(({ round, from, force }) =>
    force.map((recruit) => ({ round, unit: deployment.place(muster(recruit), site[from], 1) })),
  );
  battle.objective = {
    ...objective,
    optional: pickOptional(seededDice(seed, 'optional'), battle, !plan.surrounded),
    breaksAt: Math.floor((enemies.length + battle.reserves.length) / 3),
  };
  battle.doctrine = encounter.doctrine;
  return battle;
}
