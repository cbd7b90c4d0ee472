import {
  closeSync,
  fsync,
  fsyncSync,
  openSync,
  rename,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writev,
} from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { Adapter, SyncAdapter } from 'lowdb';
import { lookUp, sum } from '../basics/lists.ts';

const REASONS = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the folder is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a file stands where its folder should be',
  EEXIST: 'a file is in the way',
  EISDIR: 'a folder is in the way',
  ENAMETOOLONG: 'the name is too long',
};

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? '';
export const reasonFor = (error: unknown) => lookUp(REASONS, codeOf(error)) ?? (error as Error).message;

/** For tidying up, where a failure harms nothing. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Differs after anybody has written the file. */
export function stampOf(file: string): string | undefined {
  const stats = ifPossible(() => statSync(file));
  return stats && `${stats.size}@${stats.mtimeMs}`;
}

export function writeSynced(file: string, bytes: Buffer, flag: 'w' | 'wx'): void {
  const descriptor = openSync(file, flag);
  try {
    writeFileSync(descriptor, bytes);
    fsyncSync(descriptor);
  } catch (error) {
    ifPossible(() => rmSync(file));
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Two trips to the thread pool however long the file, so that a busy game does not hold it up. */
async function writeBehind(file: string, bytes: Buffer[]): Promise<void> {
  const descriptor = openSync(file, 'w');
  try {
    const { bytesWritten } = await promisify(writev)(descriptor, bytes);
    if (bytesWritten < sum(bytes, ({ length }) => length)) throw new Error(REASONS.ENOSPC);
    await promisify(fsync)(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** What the name of a draft has after its file's. A killed game may leave one behind. */
export const DRAFT_ENDING = /^(\.bak)?\.\d+(-\d+)?\.tmp$/;

let drafts = 0;

/**
 * lowdb's own file adapters neither sync nor take bytes. These two write a draft, sync it and rename it over
 * the file, unless somebody else has written the file since.
 */
export class AtomicFile {
  /** What the file may look like: as it was last seen, or as a draft that is being renamed over it. */
  private stamps: (string | undefined)[];
  /** The draft being written in the background. A later write takes its place. */
  private underWay?: string;

  constructor(readonly path: string) {
    this.stamps = [stampOf(path)];
  }

  get changedByOthers(): boolean {
    const now = stampOf(this.path);
    return now !== undefined && !this.stamps.includes(now);
  }

  /** Gives up the background write, so that it cannot undo a later one. */
  abandon(): void {
    const { underWay } = this;
    this.underWay = undefined;
    if (underWay) ifPossible(() => rmSync(underWay));
  }

  private expect(draft: string): void {
    if (this.changedByOthers) throw new Error('something else has changed its file');
    this.stamps = [stampOf(this.path), stampOf(draft)];
  }

  /** The new name outlasts a power cut once the folder is synced too, which not every system allows. */
  private renamed(): number | undefined {
    [this.stamps, this.underWay] = [this.stamps.slice(1), undefined];
    return ifPossible(() => openSync(dirname(this.path), 'r'));
  }

  readonly later: Adapter<Buffer[]> = {
    read: async () => null,
    write: async (bytes) => {
      this.abandon();
      const draft = `${this.path}.${process.pid}-${++drafts}.tmp`;
      this.underWay = draft;
      try {
        await writeBehind(draft, bytes);
        if (this.underWay !== draft) return;
        this.expect(draft);
        // Dropping the old file takes milliseconds. A later write first removes the draft, so this cannot undo it.
        await promisify(rename)(draft, this.path);
        const folder = this.underWay === draft ? this.renamed() : undefined;
        if (folder !== undefined) fsync(folder, () => closeSync(folder));
      } finally {
        if (this.underWay === draft) this.abandon();
      }
    },
  };

  readonly now: SyncAdapter<Buffer[]> = {
    read: () => null,
    write: (bytes) => {
      this.abandon();
      const draft = `${this.path}.${process.pid}.tmp`;
      this.underWay = draft;
      try {
        writeSynced(draft, Buffer.concat(bytes), 'w');
        this.expect(draft);
        renameSync(draft, this.path);
        const folder = this.renamed();
        if (folder === undefined) return;
        ifPossible(() => fsyncSync(folder));
        closeSync(folder);
      } finally {
        this.abandon();
      }
    },
  };
}
