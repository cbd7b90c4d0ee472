import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '../basics/refusal.ts';
import { createGame } from '../game/game.ts';
import type { Setup } from '../gm/setup.ts';
import { backupOf, freeSlot, listSlots, locate, slotFile } from '../saves/folder.ts';
import { Damaged, readSave } from '../saves/read.ts';
import { Recording } from '../saves/recording.ts';
import { gameOf, type Save } from '../saves/save.ts';
import { lockSlot, Slot } from '../saves/slot.ts';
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

function sessionIn(name: string, recording: Recording, unlock: () => void, notice?: string): Session {
  const slot = new Slot(name, recording, () => {
    openSlots.delete(slot);
    unlock();
  });
  openSlots.add(slot);
  return new Session(recording, slot, notice);
}

/** Saves into a slot that does not exist yet. */
async function inNewSlot(slot: string, recording: Recording, notice?: string): Promise<Session> {
  const unlock = await lockSlot(slot);
  if (existsSync(slotFile(slot))) {
    unlock();
    throw new Refusal(
      `The slot "${slot}" already holds a game. Continue it, delete it, or pick another name.`,
    );
  }
  const session = sessionIn(slot, recording, unlock, notice);
  session.slot.touch();
  return session;
}

export const newSession = (setup: Setup, slot = freeSlot(setup.mode)) =>
  inNewSlot(slot, new Recording(createGame(setup)));

const recordingOf = (save: Save) => new Recording(gameOf(save), save.log);

/** A damaged slot is left as it is, and its backup opens in a new one. */
function fromBackup(slot: string, damage: Damaged): Promise<Session> {
  let backup: Save;
  try {
    backup = readSave(backupOf(slotFile(slot)));
  } catch {
    throw new Refusal(`${damage.message} It has no usable backup, and has been left as it is.`);
  }
  const rescued = freeSlot(`${slot}-backup`);
  return inNewSlot(
    rescued,
    recordingOf(backup),
    `${damage.message} It is left as it is; its backup is open, as "${rescued}".`,
  );
}

/** With no name, the slot last played. Somebody's file is copied to a new slot, and is never changed. */
export async function continueSession(name = listSlots()[0]?.slot): Promise<Session> {
  if (name === undefined)
    throw new Refusal('There is no saved game to continue. Start one with: cavalry new');
  const { file, slot } = locate(name);
  if (!slot) return inNewSlot(freeSlot(basename(file, '.json')), recordingOf(readSave(file)));
  const unlock = await lockSlot(slot);
  try {
    return sessionIn(slot, recordingOf(readSave(file)), unlock);
  } catch (error) {
    unlock();
    if (error instanceof Damaged) return fromBackup(slot, error);
    throw error;
  }
}
