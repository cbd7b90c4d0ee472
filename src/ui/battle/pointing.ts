import { clamp } from '../../basics/lists.ts';
import { Refusal } from '../../basics/refusal.ts';
import type { Board } from '../../board/board.ts';
import { type Cell, cellAt, xOf, yOf } from '../../board/cell.ts';
import { type Binding, DIRECTIONS, on } from '../screen.ts';
import type { Aim, Aiming } from './aiming.ts';
import type { Camera } from './camera.ts';

interface Pointer {
  readonly board: Board;
  readonly camera: Camera;
  readonly at: Cell;
  readonly hint?: string;
  /** `step` is the way that a key pointed: below 0 for left or up. A click has none. */
  go(cell: Cell, step?: number): void;
  /** What Enter does, which a second click on the same cell does too. */
  readonly enter: Binding;
}

/** The keys and clicks that move a cursor over the map. */
export function pointing({ board, camera, at, hint, go, enter }: Pointer): Binding[] {
  const beside = (dx: number, dy: number) =>
    cellAt(clamp(xOf(at) + dx, 0, board.width - 1), clamp(yOf(at) + dy, 0, board.height - 1));
  return [
    ...DIRECTIONS.map(([keys, dx, dy], index) =>
      on(keys, index ? undefined : hint, () => go(beside(dx, dy), dx || dy), '←↑↓→'),
    ),
    enter,
    on('click', undefined, (key) => {
      const cell = key.at && camera.cellAt(...key.at);
      if (cell === at) enter.run(key);
      else if (cell !== undefined) go(cell);
    }),
  ];
}

export function aimBindings(
  aiming: Aiming,
  map: Pick<Pointer, 'board' | 'camera'>,
  give: (id: string) => void,
  stop: () => void,
): Binding[] {
  const { command, places, weapons, ways, atCells, aim } = aiming;
  const cycle = (step: number) => (places.length > 1 ? aiming.nextTarget(step) : aiming.nextWay(step));
  // `a` and Enter become one habit, so a shot through a friend must be asked for twice.
  const fire = () => {
    const friends = aiming.unwarnedOf().map(({ name }) => name);
    if (friends.length) throw new Refusal(`That would catch ${friends.join(' and ')}. Enter again fires.`);
    if (command) give(command);
  };
  return [
    ...pointing({
      ...map,
      at: aiming.cursor,
      hint: atCells ? 'aim' : undefined,
      go: (cell, step) => (atCells || !step ? aiming.moveTo(cell) : cycle(step)),
      enter: on(['enter', 'a', 'f'], command && (aim?.offer.action.attacks ? 'fire' : 'confirm'), fire),
    }),
    on('tab', places.length > 1 && !atCells ? 'next target' : undefined, () => cycle(1)),
    on('shift-tab', undefined, () => cycle(-1)),
    on('w', weapons.length > 1 ? 'weapon' : undefined, () => aiming.nextWeapon()),
    on(
      'o',
      ways.length > 1 ? `option ${ways.indexOf(aim as Aim) + 1}/${ways.length}` : undefined,
      () => aim && aiming.nextWay(),
    ),
    on(['esc', 'backspace'], 'back', stop),
  ];
}
