import { copy } from '../basics/copy.ts';
import { type Game, RULES_FINGERPRINT } from '../game/game.ts';
import type { Entry } from '../tactics/autoplay.ts';
import { FORMAT, type Segment, snapshotOf } from './save.ts';

/** A game and its log. The log is turned into bytes once, as it grows, and never again. */
export class Recording {
  readonly log: Segment[];
  private readonly written: Buffer[] = [];
  private fresh = '';

  constructor(
    readonly game: Game,
    earlier: readonly Segment[] = [],
  ) {
    this.log = [...earlier];
    if (this.log.at(-1)?.rules !== RULES_FINGERPRINT)
      this.log.push({
        rules: RULES_FINGERPRINT,
        start: earlier.length ? copy(snapshotOf(game)) : undefined,
        entries: [],
      });
    const closed = this.log.slice(0, -1).map((segment) => `${JSON.stringify(segment)},`);
    const { rules, start, entries } = this.current;
    // Left open after its last entry, for more to be added.
    const open = JSON.stringify({ rules, start, entries }).slice(0, -']}'.length);
    this.fresh = `{"format":${FORMAT},"setup":${JSON.stringify(game.setup)},"log":[${closed.join('')}${open}`;
  }

  private get current(): Segment {
    return this.log[this.log.length - 1] as Segment;
  }

  add(entry: Entry): void {
    this.fresh += (this.current.entries.push(entry) > 1 ? ',' : '') + JSON.stringify(entry);
  }

  /** The whole save file, in pieces. */
  bytes(): Buffer[] {
    if (this.fresh) this.written.push(Buffer.from(this.fresh));
    this.fresh = '';
    if (this.written.length > 256) this.written.splice(0, Infinity, Buffer.concat(this.written));
    return [...this.written, Buffer.from(`]}],"snapshot":${JSON.stringify(snapshotOf(this.game))}}\n`)];
  }
}
