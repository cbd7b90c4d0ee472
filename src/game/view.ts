import { type Battle, createBattle } from '../battle/battle.ts';
import { decidingSide } from '../battle/commands.ts';
import { knownTo } from '../battle/unit.ts';
import { openStream } from '../dice/dice.ts';
import type { Side } from '../dice/table.ts';
import { type Game, gmOf } from './game.ts';

const OTHER_DICE = openStream('', 'view');

function battleSeenBy(battle: Battle, side: Side): Battle {
  const units = battle.units.filter((unit) => knownTo(unit, side));
  const turn = units.some((unit) => unit.id === battle.turn?.unit) ? battle.turn : undefined;
  return createBattle(battle, { units, turn, dice: OTHER_DICE, undo: side === 'squad' ? battle.undo : [] });
}

/** The game as one side may know it: no hidden units, no seed, and other dice. It shares the rest, so it is only for reading. */
export function view({ setup, campaign, pending }: Game, side: Side): Game {
  const seen = { ...campaign, dice: OTHER_DICE, field: campaign.field && battleSeenBy(campaign.field, side) };
  return { setup: { ...setup, seed: '' }, campaign: seen, pending: pending && { ...pending, before: seen } };
}

/** The side whose decision it is. */
export function decider(game: Game): Side {
  if (game.pending) return game.pending.question.side;
  return (game.campaign.stage.at === 'battle' && decidingSide(gmOf(game).fight)) || 'squad';
}
