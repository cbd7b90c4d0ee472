import { percent } from '../../basics/text.ts';
import { reachOfProfile, weaponProfile } from '../../battle/attack/profile.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Field } from '../../battle/figure.ts';
import { weaponsOf } from '../../battle/gear.ts';
import type { Warning } from '../../battle/rules.ts';
import { sees } from '../../battle/sight.ts';
import type { Unit } from '../../battle/unit.ts';
import { cellsWithin, codeAt, levelAt } from '../../board/board.ts';
import { type Cell, spot } from '../../board/cell.ts';
import { memo } from '../widgets/memo.ts';
import type { Aiming } from './aiming.ts';
import { type Daub, tracer } from './map.ts';
import type { Ink } from './palette.ts';
import { SIGNS } from './signs.ts';
import type { Situation } from './situation.ts';

export type Daubs = [Cell, Daub][];

function wash(cells: readonly Cell[], ink: Ink, text: string): Daubs {
  const daub = { ink, text, wash: true };
  return cells.map((cell) => [cell, daub]);
}

/** Every cell that a unit's weapons reach from where it stands. */
export function fieldOfFire(fight: Fight, unit: Unit): Daubs {
  const cells = weaponsOf(unit).flatMap((gear) => {
    const weapon = weaponProfile(fight, unit, gear);
    const indirect = weapon.tags.arcing || weapon.tags.seeking;
    return cellsWithin(fight.board, unit, reachOfProfile(weapon)).filter(
      (cell) => indirect || sees(fight, unit, spot(cell)),
    );
  });
  return wash(cells, 'threat', SIGNS.inRange);
}

const lastReach = memo<Daubs>();

/** Reach by zones covers much of the map, so it dots only flat, bare ground and tints the rest. */
const zoneWash =
  ({ board }: Fight) =>
  (cells: readonly Cell[], ink: Ink, dot: string): Daubs =>
    cells.flatMap((cell) =>
      wash([cell], ink, '._'.includes(codeAt(board, cell)) && !levelAt(board, cell) ? dot : ''),
    );

/** The reach of a Boost shows once the cursor has gone beyond that of a move. */
export function reachDaubs(situation: Situation, cursor: Cell): Daubs {
  const { move, boost, unit, fight } = situation;
  const far = !!fight.rules.parts.reach || (cursor !== unit?.at && !move?.cells.includes(cursor));
  const dotted = fight.rules.parts.reach ? zoneWash(fight) : wash;
  return lastReach([situation, far], () => [
    ...dotted(far ? (boost?.cells ?? []) : [], 'boost', SIGNS.boost),
    ...dotted(move?.cells ?? [], 'reach', SIGNS.reach),
  ]);
}

export const pathDaubs = (path: readonly Cell[]) => wash(path, 'path', SIGNS.path);

/** A line of fire, with its chance in the middle. */
function shotDaubs(field: Field, { unit, from, target, chance }: Warning): Daubs {
  const line = target ? tracer(field, { at: from, size: unit.size }, target, 'threat') : [];
  const middle = line[line.length >> 1];
  if (!middle || chance === undefined) return line;
  const text = chance >= 1 ? SIGNS.sure : percent(Math.min(chance, 0.99)).slice(0, -1).padStart(2);
  return [...line, [middle[0], { ink: 'threat', text }]];
}

/**
 * Where each enemy will stand, what it will cover and whom it will shoot. Seven of these at once would bury
 * the map, so those that do not concern `focus` are only tinted.
 */
export function warningDaubs(
  field: Field,
  warnings: readonly Warning[],
  focus: (warning: Warning) => boolean,
): Daubs {
  const tinted = (daubs: Daubs) =>
    wash(
      daubs.map(([cell]) => cell),
      'threat',
      '',
    );
  const shots = warnings.filter(({ target, foiled }) => target?.side === 'squad' && !foiled);
  return [
    ...warnings.flatMap((warning) =>
      wash(warning.cells ?? [], 'threat', focus(warning) && !warning.foiled ? SIGNS.covered : ''),
    ),
    ...shots.filter((shot) => !focus(shot)).flatMap((shot) => tinted(shotDaubs(field, shot))),
    ...shots.filter(focus).flatMap((shot) => shotDaubs(field, shot)),
    ...warnings.map(({ unit, from }): Daubs[number] => [
      from,
      { ink: 'threat', text: `>${unit.tag.charAt(/\d/.test(unit.tag) ? 1 : 0)}` },
    ]),
  ];
}

/**
 * Later daubs cover earlier ones, except that a threatened cell still shows that it can be reached.
 * Where reach is `wide`, a threat that is only a tint adds no mark to the dot.
 */
export function layered(daubs: Daubs, wide = false): Map<Cell, Daub> {
  const ground = new Map<Cell, Daub>();
  for (const [cell, daub] of daubs) {
    const under = ground.get(cell);
    const reachable = daub.ink === 'threat' && daub.wash && under && /^[•◦]/.test(under.text);
    ground.set(
      cell,
      reachable && /^!*( |$)/.test(daub.text)
        ? { ...daub, text: `${under.text.charAt(0)}${wide && !daub.text ? under.text.charAt(1) : '!'}` }
        : daub,
    );
  }
  return ground;
}

export function aimDaubs(field: Field, aiming: Aiming): Daubs {
  const places = aiming.atCells ? wash(aiming.places, 'range', SIGNS.range) : [];
  if (!aiming.aim) return places;
  const { offer, order } = aiming.aim;
  const line = tracer(field, offer.self.unit, aiming.atCells ? spot(order.cell) : order.target, 'fire');
  return [...places, ...line, ...wash(offer.action.area?.(offer.self, order) ?? [], 'fire', SIGNS.area)];
}
