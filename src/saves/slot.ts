import { mkdirSync } from 'node:fs';
import { Low, LowSync } from 'lowdb';
import { AtomicFile, ifPossible } from './disk.ts';
import { backupOf, cannotSave, savesFolder, slotFile } from './folder.ts';
import { claimSlot, type Lock } from './lock.ts';
import type { Recording } from './recording.ts';

/** Changes this close together share one write. That leaves most of 250 ms for the disk. */
const GATHER_MS = 50;
/** A background write needs turns of the event loop. Bots that keep it busy for this long must wait for the disk. */
const BUSY_MS = 80;
const BACKUP_EVERY_MS = 30_000;

const busyTime = () => performance.eventLoopUtilization().active;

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
  /** The busy time at the oldest change that is not yet on disk. */
  private exposedAt?: number;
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
    this.trouble = error ? cannotSave(error) : undefined;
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
    this.exposedAt ??= busyTime();
    if (!this.trouble && busyTime() - this.exposedAt > BUSY_MS) this.flush();
    else this.schedule();
  }

  private schedule(): void {
    if (this.writing || this.closed || this.unsavedSince === undefined) return;
    const wait = Math.max(0, this.unsavedSince + GATHER_MS - performance.now());
    this.timer ??= setTimeout(() => this.write(), wait);
  }

  private written(bytes: Buffer[], exposedAt?: number): void {
    this.exposedAt = exposedAt;
    this.report();
    // If the backup fails, an older one stays.
    if (performance.now() - this.backedUp > BACKUP_EVERY_MS)
      new Low(this.nextBackup().later, bytes).write().catch(() => {});
  }

  private async write(): Promise<void> {
    const mine = ++this.writes;
    this.writing = true;
    try {
      const bytes = this.beginWrite();
      const began = busyTime();
      await new Low(this.file.later, bytes).write();
      if (mine === this.writes) this.written(bytes, this.unsavedSince === undefined ? undefined : began);
    } catch (error) {
      if (mine === this.writes) this.report(error);
    }
    this.writing = false;
    this.schedule();
  }

  /** Writes at once whatever is not yet safely on disk. */
  flush(): void {
    if (this.closed || !(this.unsavedSince !== undefined || this.writing || this.trouble)) return;
    this.writes++;
    try {
      const bytes = this.beginWrite();
      new LowSync(this.file.now, bytes).write();
      this.written(bytes);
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
