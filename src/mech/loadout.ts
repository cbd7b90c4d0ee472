import { copy } from '../basics/copy.ts';
import { sum } from '../basics/lists.ts';
import { same } from '../basics/same.ts';
import { roman } from '../basics/text.ts';
import { type Content, entry } from '../content/content.ts';
import type { Frame, System, Weapon } from '../content/schema/mechs.ts';
import type { MountType } from '../content/vocabulary.ts';
import { type Build, buildMech } from './build.ts';
import { partsOf } from './machine.ts';

/** The licence rank that unlocks a frame. */
export const FRAME_RANK = 2;

const SIZE = { auxiliary: 1, main: 2, heavy: 3, superheavy: 3 } as const;

/** The largest weapons that each mount takes; a flex mount has two ways to be filled. */
const ROOM: Record<MountType, number[][]> = {
  'aux/aux': [[1, 1]],
  main: [[2]],
  'main/aux': [[2, 1]],
  flex: [[2], [1, 1]],
  heavy: [[3]],
};

export const MOUNT_TAKES: Record<MountType, string> = {
  'aux/aux': 'two auxiliary weapons',
  main: 'one main or auxiliary weapon',
  'main/aux': 'a main weapon and an auxiliary',
  flex: 'one main weapon or two auxiliaries',
  heavy: 'one weapon of any size',
};

export function fitsMount(mount: MountType, weapons: readonly Weapon[]): boolean {
  const sizes = weapons.map((weapon) => SIZE[weapon.size]).sort((a, b) => b - a);
  return ROOM[mount].some((room) => sizes.every((size, index) => size <= (room[index] ?? 0)));
}

/** Why the pilot may not use this gear, if they may not. */
export function licenceFault(content: Content, build: Build, gear: Weapon | System): string | undefined {
  if (!gear.licence) return `${gear.name} is not for sale`;
  if (gear.licence === 'gms' || (build.licences[gear.licence] ?? 0) >= gear.rank) return undefined;
  return `${gear.name} needs the ${entry(content, 'frames', gear.licence).name} licence at rank ${roman(gear.rank)}`;
}

export const ownsFrame = (build: Build, frame: Frame) =>
  frame.maker === 'gms' || (build.licences[frame.id] ?? 0) >= FRAME_RANK;

export const hardPointsUsed = (content: Content, build: Build) =>
  sum(partsOf(content, { ...build.loadout, abilities: [] }), (part) => part.hardPoints);

export const inKit = (content: Content, frame: string) => ({
  frame,
  loadout: copy(entry(content, 'frames', frame).kit),
});

function mountFault(content: Content, frame: Frame, mounts: readonly string[][]): string | undefined {
  if (mounts.length !== frame.mounts.length) return `the ${frame.name} has ${frame.mounts.length} mounts`;
  const mounted = mounts.map((ids) => ids.map((id) => entry(content, 'weapons', id)));
  const misfit = frame.mounts.find((mount, index) => !fitsMount(mount, mounted[index] ?? []));
  if (misfit) return `a ${misfit} mount takes ${MOUNT_TAKES[misfit]}`;
  const weapons = mounted.flat();
  const superheavy = weapons.filter((weapon) => weapon.size === 'superheavy');
  if (superheavy.length > mounts.filter((ids) => !ids.length).length)
    return `${superheavy[0]?.name} is superheavy: it needs a second mount left empty`;
  const twin = weapons.find((weapon, index) => weapon.tags.unique && weapons.indexOf(weapon) < index);
  return twin && `${twin.name} is Unique: one to a mech`;
}

/** The first reason why this mech may not leave the hangar, if there is one. */
export function loadoutFault(content: Content, build: Build): string | undefined {
  const frame = entry(content, 'frames', build.frame);
  const { mounts, systems } = build.loadout;
  const owned = ownsFrame(build, frame);
  if (!owned && !frame.loaned) return `the ${frame.name} needs its licence at rank ${roman(FRAME_RANK)}`;
  if (!owned && !same(build.loadout, frame.kit))
    return `a loaned ${frame.name} keeps its kit until you hold its licence at rank ${roman(FRAME_RANK)}`;
  const parts = partsOf(content, { mounts, systems, abilities: [] });
  const twice = systems.find((id, index) => systems.indexOf(id) < index);
  const over = hardPointsUsed(content, build) - buildMech(content, build).stats.hardPoints;
  return (
    (owned ? parts.map((part) => licenceFault(content, build, part)).find(Boolean) : undefined) ??
    mountFault(content, frame, mounts) ??
    (twice && `${entry(content, 'systems', twice).name} is already installed`) ??
    (over > 0 ? `that is ${over} over the mech's hard points` : undefined)
  );
}
