import { mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { Refusal } from '../basics/refusal.ts';
import { codeOf, DRAFT_ENDING, ifPossible, stampOf } from './disk.ts';
import { freeSlot, lockOf, slotFile } from './folder.ts';

/** A lock that is not renewed for this long was left by a killed game. It is the library's least. */
const STALE_MS = 2000;
/** The library may date a new lock up to a second ahead. */
const PATIENCE_MS = STALE_MS + 1500;

export interface Lock {
  readonly slot: string;
  /** Another game took it while this one was stopped. */
  lost: boolean;
  release(): void;
}

function sweepDrafts(file: string): void {
  const [folder, own] = [dirname(file), basename(file)];
  for (const name of readdirSync(folder))
    if (name.startsWith(own) && DRAFT_ENDING.test(name.slice(own.length))) rmSync(join(folder, name));
}

/** Nothing, if another game holds it. A folder that cannot be written has no lock to take, and play goes on. */
function tryLock(slot: string): Lock | undefined {
  const file = slotFile(slot);
  const lock: Lock = { slot, lost: false, release() {} };
  const onCompromised = () => {
    lock.lost = true;
  };
  try {
    mkdirSync(dirname(file), { recursive: true });
    const release = lockfile.lockSync(file, { realpath: false, stale: STALE_MS, onCompromised });
    lock.release = () => void ifPossible(release);
    sweepDrafts(file);
  } catch (error) {
    if (codeOf(error) === 'ELOCKED') return undefined;
  }
  return lock;
}

/** Takes a slot's lock. One that is renewed while we watch belongs to a living game; any other is waited out. */
export async function lockSlot(slot: string): Promise<Lock> {
  const path = lockOf(slotFile(slot));
  const first = stampOf(path);
  const deadline = performance.now() + PATIENCE_MS;
  for (let late = false; ; late = performance.now() > deadline) {
    const now = stampOf(path);
    const renewed = now !== undefined && now !== first;
    // Dated in the future by a clock that has since been put back, it would never go stale.
    if (late && !renewed) ifPossible(() => rmdirSync(path));
    const lock = tryLock(slot);
    if (lock) return lock;
    if (renewed || late)
      throw new Refusal(`The slot "${slot}" is open in another game. Close that one first.`);
    await sleep(50);
  }
}

/** Locks a slot that nothing has used, even when two games look for one at once. */
export function claimSlot(stem: string): Lock {
  for (;;) {
    const lock = tryLock(freeSlot(stem));
    if (lock && stampOf(slotFile(lock.slot)) === undefined) return lock;
    lock?.release();
  }
}
