import { mkdirSync } from 'node:fs';
import { Low, LowSync } from 'lowdb';
import { AtomicFile, ifPossible, reasonFor } from './disk.ts';
import { backupOf, savesFolder, slotFile } from './folder.ts';
import { claimSlot, type Lock } from './lock.ts';
import type { Recording } from './recording.ts';

/** Changes this close together share one write. That leaves most of 250 ms for the disk. */
const GATHER_MS = 50;
const BACKUP_EVERY_MS = 30_000;

/** Keeps a recording saved in its slot as play goes. */
export class Slot {
  /** Why the last write failed, if it did. Play goes on, and the last good save stays. */
  trouble?: string;
  /** Told when trouble begins or ends, and when the game has had to move to another slot. */
  onNews: (news: string) => void = () => {};
  private file: AtomicFile;
  private backup?: AtomicFile;
  private timer?: NodeJS.Timeout;
  /** When the oldest change that no write has taken up was made. */
  private unsavedSince?: number;
  private writing = false;
  private closed = false;
  /** Counts writes, so that one which has been overtaken reports nothing. */
  private writes = 0;
  private backedUp = -Infinity;

  constructor(
    private lock: Lock,
    private readonly recording: Recording,
    private readonly onClose = () => {},
  ) {
    this.file = new AtomicFile(slotFile(lock.slot));
  }

  get name(): string {
    return this.lock.slot;
  }

  private report(error?: unknown): void {
    const was = this.trouble;
    this.trouble = error ? `The game cannot be saved in ${savesFolder()}: ${reasonFor(error)}.` : undefined;
    if (this.trouble !== was) this.onNews(this.trouble ?? 'The game is being saved again.');
  }

  /** A game that was suspended may wake to find its slot taken. Both games are kept. */
  private moveIfTaken(): void {
    if (!this.lock.lost && !this.file.changedByOthers) return;
    const taken = this.lock;
    this.file.abandon();
    this.lock = claimSlot(taken.slot);
    taken.release();
    [this.file, this.backedUp] = [new AtomicFile(slotFile(this.name)), -Infinity];
    this.onNews(
      `Something else has taken the slot "${taken.slot}", so this game is now saved as "${this.name}".`,
    );
  }

  private beginWrite(): Buffer[] {
    clearTimeout(this.timer);
    [this.timer, this.unsavedSince] = [undefined, undefined];
    if (this.trouble) mkdirSync(savesFolder(), { recursive: true });
    this.moveIfTaken();
    return this.recording.bytes();
  }

  private nextBackup(): AtomicFile {
    this.backup?.abandon();
    this.backup = new AtomicFile(backupOf(this.file.path));
    this.backedUp = performance.now();
    return this.backup;
  }

  touch(): void {
    this.unsavedSince ??= performance.now();
    if (this.writing || this.closed) return;
    const wait = Math.max(0, this.unsavedSince + GATHER_MS - performance.now());
    this.timer ??= setTimeout(() => this.write(), wait);
  }

  private async write(): Promise<void> {
    const mine = ++this.writes;
    this.writing = true;
    try {
      const bytes = this.beginWrite();
      await new Low(this.file.later, bytes).write();
      if (mine === this.writes) this.report();
      // If the backup fails, an older one stays.
      if (mine === this.writes && performance.now() - this.backedUp > BACKUP_EVERY_MS)
        new Low(this.nextBackup().later, bytes).write().catch(() => {});
    } catch (error) {
      if (mine === this.writes) this.report(error);
    }
    this.writing = false;
    if (this.unsavedSince !== undefined) this.touch();
  }

  /** Writes at once whatever is not yet safely on disk. */
  flush(): void {
    if (this.closed || !(this.unsavedSince !== undefined || this.writing || this.trouble)) return;
    this.writes++;
    try {
      const bytes = this.beginWrite();
      new LowSync(this.file.now, bytes).write();
      this.report();
    } catch (error) {
      this.report(error);
    }
  }

  close(): void {
    if (this.closed) return;
    this.flush();
    this.closed = true;
    if (this.writes && !this.trouble && !this.lock.lost && !this.file.changedByOthers)
      ifPossible(() => new LowSync(this.nextBackup().now, this.recording.bytes()).write());
    this.backup?.abandon();
    this.lock.release();
    this.onClose();
  }
}
