import { nameOf } from '../../battle/orders.ts';
import type { Unit } from '../../battle/unit.ts';
import { terrainAt } from '../../board/board.ts';
import { optionLabel } from '../../game/orders.ts';
import type { BattleControls } from './controls.ts';

/** The pages of the reference for whatever is being aimed, picked or pointed at. */
export function topicsOf(controls: BattleControls, conditionsOf: (unit: Unit) => string[]): string[] {
  const { fight } = controls;
  const aim = controls.aiming?.aim;
  const offer = controls.menu?.current?.offer ?? aim?.offer;
  // An option's label starts with its name.
  const option = aim && optionLabel(aim.offer, aim.order)?.split(/[,:]/)[0];
  if (offer) return [option ?? '', nameOf(offer)];
  const unit = controls.underCursor;
  const { markers, board } = fight.battle;
  const signs = markers
    .filter(({ cells }) => cells.includes(controls.cursor))
    .map(({ kind }) => fight.rules.markers.get(kind)?.name ?? '');
  if (!unit) return [...signs, terrainAt(board, controls.cursor).name];
  const { frames, enemies } = fight.rules.content;
  // The cursor rests on the pilot, so help asked for there is about the battle.
  if (unit === controls.situation.unit) return [...conditionsOf(unit), ...signs];
  return [
    (unit.pilot ? frames[unit.model] : undefined)?.name ?? enemies[unit.model]?.name ?? unit.modelName,
    ...conditionsOf(unit),
    ...signs,
  ];
}
