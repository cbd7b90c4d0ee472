import { inBattle } from '../src/game/choices.ts';
import { type Game, gmOf } from '../src/game/game.ts';

const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
const ROUND_TRIP = [RIGHT, RIGHT, RIGHT, DOWN, RIGHT, UP, UP, LEFT, LEFT, LEFT, LEFT, DOWN];

export interface Scenario {
  readonly name: string;
  reached(game: Game): boolean;
  /** Pressed once, untimed. */
  readonly first?: readonly string[];
  readonly keys: readonly string[];
}

const at = (stage: string) => (game: Game) => game.campaign.stage.at === stage && !game.pending;
const midBattle = (game: Game) =>
  inBattle(game) &&
  !game.pending &&
  gmOf(game).fight.battle.round > 1 &&
  gmOf(game).fight.battle.turn?.begun === false;

export const SCENARIOS: Scenario[] = [
  { name: 'Base', reached: at('base'), keys: [DOWN, DOWN, UP, UP] },
  { name: 'Hangar', reached: at('base'), first: [UP, '\r'], keys: [DOWN, DOWN, RIGHT] },
  { name: 'Scene', reached: at('scene'), keys: [DOWN] },
  { name: 'Battle, moving', reached: midBattle, keys: ROUND_TRIP },
  { name: 'Battle, action menu', reached: midBattle, first: [' '], keys: [DOWN] },
  { name: 'Log', reached: midBattle, first: ['L'], keys: [UP, DOWN] },
];
