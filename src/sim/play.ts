import { unique } from '../basics/lists.ts';
import type { Outcome } from '../battle/battle.ts';
import { conclude } from '../battle/outcome.ts';
import { isClass } from '../battle/unit.ts';
import { inBattle } from '../game/choices.ts';
import { type Game, gmOf } from '../game/game.ts';
import { autoplay, type Entry, type Seats } from '../tactics/autoplay.ts';
import { BOTS, type BotName, enemyBot } from '../tactics/bots.ts';
import { isSwapped, type Plan } from './plan.ts';
import { stageGame } from './staging.ts';

export const FACETS = ['level', 'frame', 'skill', 'background', 'objective', 'opposition', 'enemy'] as const;
export type Facet = (typeof FACETS)[number];

export interface BattleResult extends Outcome {
  readonly rounds: number;
  readonly enemies: number;
  /** Rounds ran out, and lasting that long was not the objective. */
  readonly timedOut: boolean;
  /** What was on the field, as ids. */
  readonly facets: Record<Facet, readonly string[]>;
}

/** Wins are those of the plan's `squad` bot, whichever side it sat on. */
export interface GameResult {
  readonly result: 'won' | 'lost' | 'drawn';
  readonly commands: number;
  readonly missions: readonly boolean[];
  readonly battles: readonly BattleResult[];
  /** Rolls made in scenes, and how many of them succeeded. */
  readonly checks: number;
  readonly passed: number;
}

/** No game is a hundredth as long as this, unless it is stuck. */
const MOST_COMMANDS = 500_000;

export function seatsFor(plan: Plan, index: number): Required<Seats> {
  // A mirror is fought to the finish, so the tactician plays it as it plays the enemy: with no retreat.
  const named = (name: BotName) => (plan.mirror && name === 'tactician' ? enemyBot('veteran') : BOTS[name]);
  const ours = named(plan.squad);
  const theirs = plan.enemy || plan.mirror ? named(plan.enemy ?? 'tactician') : enemyBot(plan.difficulty);
  return isSwapped(plan, index) ? { squad: theirs, enemy: ours } : { squad: ours, enemy: theirs };
}

function battleResult(game: Game, outcome: Outcome, swapped: boolean): BattleResult {
  const { fight, leader, campaign } = gmOf(game);
  const { units, objective, round } = fight.battle;
  const enemies = units.filter((unit) => unit.side === 'enemy' && !unit.owner && unit.kind !== 'object');
  const pilots = campaign.crew.filter(({ id }) =>
    units.some((one) => one.pilot === id && one.side === 'squad'),
  );
  const timedOut = outcome.how === 'time' && !fight.rules.objectives[objective.id]?.outlast;
  return {
    how: outcome.how,
    rounds: round,
    enemies: enemies.length,
    timedOut,
    won: swapped ? !outcome.won && !timedOut : outcome.won,
    facets: {
      level: [String(leader.level)],
      frame: unique(pilots.map((pilot) => pilot.frame)),
      skill: unique(pilots.flatMap((pilot) => Object.keys(pilot.skills))),
      background: unique(pilots.map((pilot) => pilot.background)),
      objective: [objective.id],
      opposition: campaign.mission ? [campaign.mission.opposition] : [],
      enemy: unique(enemies.filter(isClass).map((unit) => unit.model)),
    },
  };
}

function resultOf(plan: Plan, { campaign: { stage } }: Game, last?: BattleResult): GameResult['result'] {
  if (plan.mirror && last?.timedOut) return 'drawn';
  return (stage.at === 'ended' ? stage.won : last?.won) ? 'won' : 'lost';
}

/** Ways to look on, or to play with other bots. */
export interface Sitting {
  readonly game?: Game;
  readonly seats?: Seats;
  watch?(entry: Entry): void;
}

/** Plays one game of a run to its end. A single battle stops at its outcome. */
export function playGame(plan: Plan, index: number, sitting: Sitting = {}): GameResult {
  const { game = stageGame(plan, index).game, seats = seatsFor(plan, index), watch } = sitting;
  const battles: BattleResult[] = [];
  let [commands, checks, passed] = [0, 0, 0];
  let inScene = false;
  for (const entry of autoplay(game, seats)) {
    watch?.(entry);
    if (++commands > MOST_COMMANDS) throw new Error(`The game with seed ${game.setup.seed} does not end`);
    for (const event of entry.events) {
      if (event.type === 'outcome') battles.push(battleResult(game, event.outcome, isSwapped(plan, index)));
      if (event.type === 'roll' && inScene) [checks, passed] = [checks + 1, passed + Number(event.success)];
    }
    if (plan.mode === 'skirmish' && battles.length) break;
    if (plan.background && inBattle(game))
      conclude(gmOf(game).fight, { won: index % 4 > 0, how: 'objective' });
    inScene = game.campaign.stage.at === 'scene';
  }
  const missions = game.campaign.record.map(({ won }) => won);
  return { result: resultOf(plan, game, battles.at(-1)), commands, missions, battles, checks, passed };
}
