import { readFileSync, rmSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { Refusal } from '../basics/refusal.ts';
import { oneLine } from '../basics/text.ts';
import { AtomicFile, codeOf, reasonFor, writeSynced } from './disk.ts';
import { backupOf, cannotSave, slotFile, slotNamed } from './folder.ts';
import { claimSlot, lockSlot } from './lock.ts';
import { Outdated, readRecording, readSave } from './read.ts';
import { imported } from './save.ts';

/** Each of these returns a sentence that says what was done. */

export function exportSlot(name: string, file: string): string {
  const slot = slotNamed(name);
  readRecording(slotFile(slot));
  try {
    writeSynced(file, readFileSync(slotFile(slot)), 'wx');
  } catch (error) {
    throw new Refusal(
      codeOf(error) === 'EEXIST'
        ? `${oneLine(file)} already exists, and has been left as it is. Give a new file's name.`
        : `${oneLine(file)} cannot be written: ${reasonFor(error)}.`,
    );
  }
  return `Exported "${slot}" to ${oneLine(file)}.`;
}

/** A game that can only be watched is still worth having. */
function caveatFor(file: string): string {
  try {
    readSave(file);
    return '';
  } catch (error) {
    if (!(error instanceof Outdated)) throw error;
    return ` ${error.message}`;
  }
}

export function importSave(file: string): string {
  const caveat = caveatFor(file);
  const recorded = readRecording(file);
  const bytes = Buffer.from(`${JSON.stringify({ ...recorded, setup: imported(recorded.setup) })}\n`);
  const lock = claimSlot(basename(file, extname(file)));
  try {
    new AtomicFile(slotFile(lock.slot)).now.write([bytes]);
  } catch (error) {
    throw new Refusal(cannotSave(error));
  } finally {
    lock.release();
  }
  return `Imported as "${lock.slot}".${caveat}`;
}

export async function deleteSlot(name: string): Promise<string> {
  const slot = slotNamed(name);
  const lock = await lockSlot(slot);
  try {
    for (const file of [slotFile(slot), backupOf(slotFile(slot))]) rmSync(file, { force: true });
  } catch (error) {
    throw new Refusal(`"${slot}" cannot be deleted: ${reasonFor(error)}.`);
  } finally {
    lock.release();
  }
  return `Deleted "${slot}".`;
}
