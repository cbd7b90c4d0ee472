import { sum, unique } from '../basics/lists.ts';
import type { Inspect } from '../content/checks/fault.ts';
import { type Content, entries, entry } from '../content/content.ts';
import type { Frame } from '../content/schema/mechs.ts';
import { type Build, buildMech, untrained } from '../mech/build.ts';
import { pointsLeft } from '../mech/levels.ts';
import { FRAME_RANK, inKit, loadoutFault } from '../mech/loadout.ts';
import { slotsFilled, stockItem } from '../pilot/pilot.ts';

/** The least that a pilot can be and still have the frame: new, or just licensed for it. */
function firstBuild(content: Content, { id }: Frame, licensed: boolean): Build {
  return {
    ...untrained(),
    ...(licensed && { level: FRAME_RANK, licences: { [id]: FRAME_RANK } }),
    ...inKit(content, id),
  };
}

/** Every kit, and every ready-made pilot, must be one that the hangar would let out. */
export function checkKits(content: Content, inspect: Inspect): void {
  for (const frame of entries(content, 'frames')) {
    const ways = frame.maker === 'gms' ? [false] : frame.loaned ? [true, false] : [true];
    const fault = ways
      .map((licensed) => loadoutFault(content, firstBuild(content, frame, licensed)))
      .find(Boolean);
    if (fault) inspect('frames', frame.id).fault(['kit'], `this kit is not legal: ${fault}`);
  }
  for (const pilot of entries(content, 'pilots')) {
    const inspector = inspect('pilots', pilot.id);
    const frame = entry(content, 'frames', pilot.frame);
    const build = firstBuild(content, frame, false);
    const points = pointsLeft(build).stat;
    if (frame.maker !== 'gms' && !frame.loaned)
      inspector.fault(['frame'], 'a new pilot needs a GMS frame or a loaned one');
    if (sum(Object.values(pilot.stats), (stat) => stat) > points)
      inspector.fault(['stats'], `a new pilot has ${points} points`);
    if (
      slotsFilled(pilot.items.map((id) => stockItem(content, id))) > buildMech(content, build).stats.storage
    )
      inspector.fault(['items'], 'these do not fit in the mech');
    for (const key of ['traits', 'items', 'skills'] as const)
      if (unique(pilot[key]).length < pilot[key].length)
        inspector.fault([key], 'one of these is given twice');
  }
}
