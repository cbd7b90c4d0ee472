import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { copyFile, open, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Adapter, Low, LowSync, type SyncAdapter } from 'lowdb';
import lockfile from 'proper-lockfile';
import { Refusal } from '../basics/refusal.ts';
import { backupOf, slotFile } from './folder.ts';
import type { Recording } from './recording.ts';

/** Changes this close together share one write, which keeps the file under 250 ms behind. */
const GATHER_MS = 100;
const BACKUP_EVERY_MS = 30_000;
/** A lock that is not renewed for this long was left by a killed game. It is the library's least. */
const STALE_MS = 2000;

const REASONS: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the saves folder is read-only',
  EACCES: 'the saves folder may not be written to',
  EPERM: 'the saves folder may not be written to',
  ENOTDIR: 'the saves folder is not a folder',
  EEXIST: 'the saves folder is not a folder',
};

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? '';

/**
 * lowdb's own file adapters neither sync nor take bytes. These write a new file, sync it and rename it over
 * the old. A late background write is dropped, so that it cannot undo the last one at exit.
 */
function adapters(file: string): { later: Adapter<Recording>; now: SyncAdapter<Recording> } {
  let writes = 0;
  return {
    later: {
      read: async () => null,
      async write(recording) {
        const [mine, bytes, draft] = [++writes, recording.bytes(), `${file}.tmp`];
        const handle = await open(draft, 'w');
        try {
          await handle.writeFile(Buffer.concat(bytes));
          await handle.sync();
        } finally {
          await handle.close();
        }
        if (mine === writes) renameSync(draft, file);
        else await rm(draft, { force: true });
      },
    },
    now: {
      read: () => null,
      write(recording) {
        writes++;
        const draft = `${file}.last.tmp`;
        const descriptor = openSync(draft, 'w');
        try {
          writeFileSync(descriptor, Buffer.concat(recording.bytes()));
          fsyncSync(descriptor);
        } finally {
          closeSync(descriptor);
        }
        renameSync(draft, file);
      },
    },
  };
}

/** Takes a slot's lock, waiting out one that a killed game left. A folder that cannot be written has no lock to take. */
export async function lockSlot(slot: string): Promise<() => void> {
  const file = slotFile(slot);
  const options = { realpath: false, stale: STALE_MS, update: STALE_MS / 2 };
  const lost: true[] = [];
  try {
    mkdirSync(dirname(file), { recursive: true });
    for (
      const deadline = Date.now() + STALE_MS * 1.7;
      Date.now() < deadline;
      await new Promise((wake) => setTimeout(wake, 100))
    )
      if (!lockfile.checkSync(file, options)) break;
    const release = lockfile.lockSync(file, { ...options, onCompromised: () => lost.push(true) });
    return () => lost.length || release();
  } catch (error) {
    if (codeOf(error) === 'ELOCKED')
      throw new Refusal(`The slot "${slot}" is open in another game. Close that one first.`);
    if (REASONS[codeOf(error)]) return () => {};
    throw error;
  }
}

/** Keeps a recording saved in its slot as play goes. */
export class Slot {
  /** Why the last write failed, if it did. Play goes on, and the last good save stays. */
  trouble?: string;
  onTrouble = () => {};
  private readonly file: string;
  private readonly background: Low<Recording>;
  private readonly foreground: LowSync<Recording>;
  private timer?: NodeJS.Timeout;
  private unsaved = false;
  private writing = false;
  private closed = false;
  private backedUp = -Infinity;

  constructor(
    readonly name: string,
    recording: Recording,
    private readonly unlock: () => void,
  ) {
    this.file = slotFile(name);
    const { later, now } = adapters(this.file);
    this.background = new Low(later, recording);
    this.foreground = new LowSync(now, recording);
  }

  private report(error?: unknown): void {
    const was = this.trouble;
    this.trouble =
      error === undefined
        ? undefined
        : `The game cannot be saved: ${REASONS[codeOf(error)] ?? codeOf(error)}.`;
    if (this.trouble !== was) this.onTrouble();
  }

  touch(): void {
    this.unsaved = true;
    if (!this.writing && !this.closed) this.timer ??= setTimeout(() => this.write(), GATHER_MS);
  }

  private async write(): Promise<void> {
    [this.timer, this.unsaved, this.writing] = [undefined, false, true];
    try {
      await this.background.write();
      this.report();
      if (Date.now() - this.backedUp > BACKUP_EVERY_MS && !this.closed) {
        this.backedUp = Date.now();
        await copyFile(this.file, `${this.file}.tmp`);
        if (!this.closed) renameSync(`${this.file}.tmp`, backupOf(this.file));
      }
    } catch (error) {
      if (!this.closed) this.report(error);
    }
    this.writing = false;
    if (this.unsaved) this.touch();
  }

  /** Writes at once whatever is not yet safely on disk. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.closed || !(this.unsaved || this.writing || this.trouble)) return;
    try {
      this.foreground.write();
      this.unsaved = false;
      this.report();
    } catch (error) {
      this.report(error);
    }
  }

  close(): void {
    if (this.closed) return;
    this.flush();
    this.closed = true;
    try {
      if (!this.trouble && existsSync(this.file)) {
        copyFileSync(this.file, `${this.file}.last.tmp`);
        renameSync(`${this.file}.last.tmp`, backupOf(this.file));
      }
    } catch {
      // The save itself is safe; an older backup stays.
    }
    this.unlock();
  }
}
