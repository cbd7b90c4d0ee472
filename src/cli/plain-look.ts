import { Refusal } from '../basics/refusal.ts';
import { capital, percent, plural } from '../basics/text.ts';
import type { Fight } from '../battle/fight.ts';
import { occupant } from '../battle/roster.ts';
import { allCells, levelAt, terrainAt } from '../board/board.ts';
import { type Cell, cellName, parseCell, spot } from '../board/cell.ts';
import type { Picture } from '../game/picture.ts';
import { findArticles } from '../reference/index.ts';
import { Situation } from '../ui/battle/situation.ts';
import { conditionsOf, harmTo } from '../words/bearings.ts';
import { labelOf } from '../words/narrate.ts';

/** What the pilot could hit from a cell in reach, and what would be coming back. */
export function prospectAt(situation: Situation, cell: Cell): string {
  return situation.from(cell, ({ shot, threats, warnings }) => {
    const harm = harmTo(situation.unit, warnings);
    const facts = [
      shot ? `best shot ${labelOf(shot.target)}, ${percent(shot.shots[0]?.hit ?? 0)}` : 'no shot',
      harm && `expect ${harm.toFixed(1)} damage`,
      ...threats.map(({ enemy, chance }) => `${labelOf(enemy)} could hit you, ${percent(chance)}`),
      warnings.some(({ cells, foiled }) => !foiled && cells?.includes(cell)) && 'an enemy covers this ground',
      ...situation.fight.battle.markers.flatMap(({ cells, kind }) =>
        cells.includes(cell) ? `in ${situation.fight.rules.markers.get(kind)?.name}` : [],
      ),
    ];
    return `From there: ${facts.filter(Boolean).join('; ')}.`;
  });
}

/** All that the cursor would show about a cell. */
export function lookAt(fight: Fight, place: string): string[] {
  const { board, rules, acting } = fight;
  const cell = parseCell(place.replace(/[\s,]+/, ','));
  if (cell === undefined || !allCells(board).includes(cell))
    throw new Refusal(`Name a cell, from look 0,0 to look ${board.width - 1},${board.height - 1}.`);
  const { name } = terrainAt(board, cell);
  const about = (topic: string) => findArticles(rules, topic)[0]?.paragraphs ?? [];
  const situation = new Situation(fight, acting);
  const way = situation.wayTo(cell);
  const there = occupant(fight, spot(cell));
  const going =
    way &&
    `${capital(way.key)} reaches it, in ${plural(way.path.length, 'step')}. ${prospectAt(situation, cell)}`;
  return [
    [`${cellName(cell)}: ${name}, height ${levelAt(board, cell)}.`, ...about(name)].join(' '),
    ...(there
      ? [`${labelOf(there)} is there.`, ...about(rules.content.enemies[there.model]?.name ?? '')]
      : acting
        ? [going ?? 'It is out of reach.']
        : []),
  ];
}

/** How the mechs stand, for deciding on repairs. */
export const squadLines = ({ crew, field }: Picture) =>
  crew.flatMap(({ id }) => {
    const mech = field?.figures[id];
    if (!mech) return [];
    const facts = [
      `${mech.hp}/${mech.stats.hp} HP`,
      `${plural(mech.repairs, 'repair')} left`,
      ...conditionsOf(mech),
    ];
    return `  ${mech.name}: ${facts.join(', ')}.`;
  });
