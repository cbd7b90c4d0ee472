import { best } from '../basics/lists.ts';
import { type Battle, createBattle } from '../battle/battle.ts';
import { createUnit, type Unit } from '../battle/unit.ts';
import { type Cell, cellAt, xOf } from '../board/cell.ts';
import { type Content, entry } from '../content/content.ts';
import type { Conflict } from '../content/schema/story.ts';
import type { Biome, Edge, ObjectiveId } from '../content/vocabulary.ts';
import { openStream, seededDice } from '../dice/dice.ts';
import { buildClass, tierOf } from '../mech/build.ts';
import { Deployment } from './deployment.ts';
import { buyForce, costOf, type Recruit } from './forces.ts';
import { surveySite } from './maps/site.ts';
import { layObjective, OBJECTIVE_PLANS } from './objectives.ts';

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
  return machine.stats.flight ? { ...unit, statuses: [{ id: 'flying', ends: 'battle' }] } : unit;
}

function landSquad(deployment: Deployment, squad: readonly Unit[], edges: readonly Edge[]): Unit[] {
  const { landing, goal, board } = deployment.site;
  const start = edges.includes('forward') ? (deployment.paths(1).to(goal)[4] ?? landing) : landing;
  const scattered = (index: number): Cell =>
    cellAt(xOf(start), Math.round(((board.height - 1) * index) / Math.max(1, squad.length - 1)));
  return squad.map((unit, index) =>
    deployment.place(unit, edges.includes('scattered') ? scattered(index) : start, 1),
  );
}

export function stageBattle(content: Content, encounter: Encounter): Battle {
  const { seed, biome, level, doctrine, edges } = encounter;
  const count = (edge: Edge) => edges.filter((other) => other === edge).length;
  const site = surveySite(seededDice(seed, 'map'), biome);
  const dice = seededDice(seed, 'force');
  const deployment = new Deployment(site, dice);
  const plan = OBJECTIVE_PLANS[encounter.objective];
  const subject = encounter.subject ?? plan.subject;
  const { objective, targets } = layObjective(encounter.objective, {
    content,
    deployment,
    tier: tierOf(level),
    subject,
  });

  let force = buyForce(content, dice, doctrine, encounter.budget * plan.guard);
  for (let gone = 0; gone < count('thinned') && force.length > 1; gone++) {
    const middling = best(force, (recruit) => -Math.abs(costOf(content, recruit) - REINFORCEMENT_BUDGET));
    force = force.filter((recruit) => recruit !== middling);
  }
  const late = count('reinforced')
    ? buyForce(content, dice, doctrine, REINFORCEMENT_BUDGET * count('reinforced'))
    : [];
  const muster = (recruit: Recruit, index: number) => musterRecruit(content, recruit, level, index + 1);
  const rifleman = buildClass(content, 'rifleman', tierOf(level));
  const ally = count('ally')
    ? [createUnit(rifleman, { id: 'a1', name: 'Local Ally', tag: 'Al', side: 'squad', at: 0 })]
    : [];

  const squad = landSquad(deployment, [...encounter.squad, ...ally], edges);
  const enemies = [...encounter.aces, ...force.map(muster)].map((unit, index) => {
    const rear = unit.stats.speed > 0 && index % 3 === 2;
    return deployment.place(unit, rear ? site.exit : site.goal, 4, squad, KEEP_OFF - count('forward') * 2);
  });
  const battle = createBattle({
    board: site.board,
    biome,
    units: [...squad, ...enemies, ...targets],
    objective: { ...objective, rounds: Math.max(4, objective.rounds + count('time') - count('rushed')) },
    dice: openStream(seed, 'battle'),
  });
  battle.reserves = late.map((recruit, index) => ({
    round: REINFORCEMENT_ROUND,
    unit: deployment.place(muster(recruit, force.length + index), site.exit, 1),
  }));
  return battle;
}
