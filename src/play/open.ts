import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { Refusal } from '../basics/refusal.ts';
import { createGame } from '../game/game.ts';
import type { Setup } from '../gm/setup.ts';
import { backupOf, listSlots, locate, slotFile } from '../saves/folder.ts';
import { Damaged } from '../saves/json.ts';
import { claimSlot, type Lock, lockSlot } from '../saves/lock.ts';
import { Recording } from '../saves/recording.ts';
import { gameOf, imported } from '../saves/save.ts';
import { Slot } from '../saves/slot.ts';
import { Session } from './session.ts';

export const randomSeed = () => randomInt(36 ** 5, 36 ** 6).toString(36);

const openSlots = new Set<Slot>();

// However the process ends, every open slot is written and released.
process.prependListener('exit', () => {
  for (const slot of openSlots) slot.close();
});

export function flushSessions(): void {
  for (const slot of openSlots) slot.flush();
}

function sessionIn(lock: Lock, recording: Recording, notice?: string): Session {
  const slot = new Slot(lock, recording, () => openSlots.delete(slot));
  openSlots.add(slot);
  return new Session(recording, slot, notice);
}

async function lockEmptySlot(slot: string): Promise<Lock> {
  const lock = await lockSlot(slot);
  if (!existsSync(slotFile(slot))) return lock;
  lock.release();
  throw new Refusal(`The slot "${slot}" already holds a game. Continue it, delete it, or pick another name.`);
}

function inNewSlot(lock: Lock, recording: Recording, notice?: string): Session {
  const session = sessionIn(lock, recording, notice);
  session.slot.touch();
  session.slot.flush();
  return session;
}

/** Plays on from any recording, in a fresh slot whose name begins with `stem`. */
export const forkSession = (stem: string, recording: Recording) => inNewSlot(claimSlot(stem), recording);

export async function newSession(setup: Setup, slot?: string): Promise<Session> {
  const recording = new Recording(createGame(setup));
  return slot === undefined
    ? forkSession(setup.mode, recording)
    : inNewSlot(await lockEmptySlot(slot), recording);
}

/** Checking a file takes zod, which is not loaded until there is a file to check. */
async function recordingIn(file: string, foreign = false): Promise<Recording> {
  const save = (await import('../saves/read.ts')).readSave(file);
  return new Recording(gameOf(foreign ? { ...save, setup: imported(save.setup) } : save), save.log);
}

/** A damaged slot is left as it is, and its backup opens in a new one. */
async function fromBackup(slot: string, damage: Damaged): Promise<Session> {
  const backup = await recordingIn(backupOf(slotFile(slot))).catch(() => {
    throw new Refusal(`${damage.message} It has no usable backup, and has been left as it is.`);
  });
  const lock = claimSlot(`${slot}-backup`);
  return inNewSlot(
    lock,
    backup,
    `${damage.message} It is left as it is; its backup is open, as "${lock.slot}".`,
  );
}

/** With no name, the slot last played. Somebody's file is copied to a new slot, and is never changed. */
export async function continueSession(name = listSlots()[0]?.slot): Promise<Session> {
  if (name === undefined)
    throw new Refusal('There is no saved game to continue. Start one with: cavalry new');
  const { file, slot } = locate(name);
  if (!slot) return forkSession(basename(file, extname(file)), await recordingIn(file, true));
  const lock = await lockSlot(slot);
  try {
    return sessionIn(lock, await recordingIn(file));
  } catch (error) {
    lock.release();
    if (error instanceof Damaged) return fromBackup(slot, error);
    throw error;
  }
}
