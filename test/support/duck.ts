import { best, sum } from '../../src/basics/lists.ts';
import { reachNow } from '../../src/battle/actions/moving.ts';
import { weaponsBearing } from '../../src/battle/attack/shoot.ts';
import { moveLeft } from '../../src/battle/movement.ts';
import { enemiesOf, imagine } from '../../src/battle/roster.ts';
import { cellName } from '../../src/board/cell.ts';
import { coverBetween } from '../../src/board/sight.ts';
import { inBattle } from '../../src/game/choices.ts';
import { gmOf } from '../../src/game/game.ts';
import { BOTS } from '../../src/tactics/bots.ts';

/** How much can be aimed at the unit in a cell: declared attacks most of all, then anybody's view of it. */
function exposure(fight, unit, at) {
  return imagine(unit, at, 0, () => {
    const warnings = fight.warnings;
    const declared = sum(warnings, ({ target, chance = 0, damage = 0 }) =>
      target === unit ? chance * damage : 0,
    );
    return (
      declared + sum(enemiesOf(fight, unit), (enemy) => (3 - coverBetween(fight.board, enemy, unit)) / 3)
    );
  });
}

/** It plays as greedy does, but steps out no further than it must to shoot, and then ducks back. */
export const duck = {
  answer: (question) => question.advice,
  choose(view, dice) {
    const greedy = BOTS.greedy.choose(view, dice);
    const fight = inBattle(view) && !view.pending ? gmOf(view).fight : undefined;
    const unit = fight?.acting;
    if (!unit || !moveLeft(fight, unit) || !/^(move|boost|end)/.test(greedy.id)) return greedy;
    if (unit.statuses.some(({ id }) => id === 'prone' || id === 'immobilized')) return greedy;
    const cells = [unit.at, ...reachNow({ fight, unit }, false).cells];
    const go = (cell, otherwise) => (cell === unit.at ? otherwise : { id: `move@${cellName(cell)}` });
    if (fight.battle.turn.used.some((key) => key.startsWith('attack'))) {
      const shot = shotFromHere(view, fight, dice);
      return (
        shot ??
        go(
          best(cells, (at) => -exposure(fight, unit, at)),
          { id: 'end' },
        )
      );
    }
    const hasShot = () => enemiesOf(fight, unit).some((enemy) => weaponsBearing(fight, unit, enemy).length);
    const post = fight.battle.turn.actions ? cells.find((at) => imagine(unit, at, 0, hasShot)) : undefined;
    return post === undefined ? greedy : go(post, shotFromHere(view, fight, dice) ?? greedy);
  },
};

/** What greedy would fire if it had no movement left. */
function shotFromHere(view, { battle }, dice) {
  const field = { ...battle, turn: { ...battle.turn, extraMove: -99 } };
  const command = BOTS.greedy.choose({ ...view, campaign: { ...view.campaign, field } }, dice);
  return command.id.startsWith('attack') ? command : undefined;
}
