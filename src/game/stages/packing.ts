import { entries } from '../../content/content.ts';
import type { Invention, Stage } from '../../gm/campaign.ts';
import { showBriefing } from '../../gm/flow.ts';
import type { Gm } from '../../gm/gm.ts';
import { buildMech } from '../../mech/build.ts';
import { type Item, type Pilot, slotsFilled, stockItem } from '../../pilot/pilot.ts';
import { back, type Move, move } from '../choice.ts';
import { inventMove, itemUses, proposal } from './inventing.ts';

const storageOf = (gm: Gm, pilot: Pilot) => buildMech(gm.content, pilot).stats.storage;
const fits = (gm: Gm, pilot: Pilot, items: readonly Item[]) => slotsFilled(items) <= storageOf(gm, pilot);

/** Leaves behind whatever no longer fits, as when extra storage is taken out. */
export function trimItems(gm: Gm, pilot: Pilot): void {
  while (!fits(gm, pilot, pilot.items)) pilot.items = pilot.items.slice(0, -1);
}

export function showPacking(gm: Gm, pilot: Pilot, invention?: Invention): void {
  const room = `${pilot.callsign}'s mech has ${storageOf(gm, pilot)} storage slots, and ${slotsFilled(pilot.items)} are filled. A large item fills three.`;
  gm.show({ at: 'packing', pilot: pilot.id, invention }, 'Gear', [
    invention ? proposal(gm, invention) : room,
  ]);
}

export function packingMoves(gm: Gm, stage: Extract<Stage, { at: 'packing' }>): Move[] {
  const pilot = gm.pilot(stage.pilot);
  const { items } = pilot;
  const pack = (packed: Item[]) => showPacking(gm, Object.assign(pilot, { items: packed }));
  const noRoom = (packed: Item[]) =>
    fits(gm, pilot, packed) ? undefined : 'no room: leave something behind first';
  if (stage.invention)
    return [...itemUses(gm, stage.invention, (item) => pack([...items, item])), back(() => pack(items))];
  const details = (item: Item) => [
    gm.content.items[item.id]?.text ?? `Your own. It helps with ${item.fields.join(', ')}.`,
  ];
  return [
    move('done', 'continue', 'Done', () => showBriefing(gm), { worth: 1 }),
    ...items.map((item, index) =>
      move(
        `leave.${index + 1}`,
        'leave',
        () => ({ label: `Leave ${item.name}`, aside: 'packed', details: details(item) }),
        () => pack(items.toSpliced(index, 1)),
      ),
    ),
    ...items.flatMap((item, index) => {
      const grown = items.with(index, { ...item, large: true });
      if (item.id || item.large) return [];
      return [
        move(`large.${index + 1}`, 'leave', `${item.name} is a large item`, () => pack(grown), {
          blocked: noRoom(grown),
        }),
      ];
    }),
    inventMove(
      gm,
      'item',
      (invention) => showPacking(gm, pilot, invention),
      noRoom([...items, { id: '', name: '', fields: [] }]),
    ),
    ...entries(gm.content, 'items')
      .filter(({ id }) => !items.some((item) => item.id === id))
      .map(({ id }) => stockItem(gm.content, id))
      .map((item) =>
        move(
          `pack.${item.id}`,
          'pack',
          () => ({ label: `Pack ${item.name}`, details: details(item) }),
          () => pack([...items, item]),
          { blocked: noRoom([...items, item]) },
        ),
      ),
  ];
}
