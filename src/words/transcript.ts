import { unique } from '../basics/lists.ts';
import { cellName } from '../board/cell.ts';
import { blankPicture, fold, type GameEvent, type Picture, seenByPlayer } from '../game/picture.ts';
import { Account } from './account.ts';
import { narrate, type Sentence } from './narrate.ts';

/** Sentences that belong together: an attack, its roll and its damage. */
export type Line = Sentence[];

const LINES_KEPT = 600;

export const lineText = (line: Line) => line.map(({ text }) => text).join(' ');

/** For a cramped log: the lines in brief, and without what the map shows anyway. */
export const gistOf = (lines: readonly Line[]) =>
  lines
    .map((line) => line.flatMap((one) => (one.cells ? [] : [{ ...one, text: one.brief ?? one.text }])))
    .filter((line) => line.some(({ minor }) => !minor));

/** One sentence in place of two, where the second goes on about the same unit's statuses or the same terrain. */
function blended(before: Sentence, next: Sentence): Sentence | undefined {
  if (next.bearer && next.bearer === before.bearer)
    return {
      ...before,
      text: `${before.text.slice(0, -1)},${next.text.slice(next.text.lastIndexOf(': ') + 1)}`,
    };
  if (!before.cells) return undefined;
  const cells = unique([...before.cells, ...(next.cells ?? [])]);
  if (next.cells)
    return {
      ...next,
      cells,
      text: cells.length > 1 ? `${cells.length} cells of terrain change.` : next.text,
    };
  const retold = cells.length === 1 && cells.some((cell) => next.text.includes(` at ${cellName(cell)} is `));
  return retold ? { ...before, text: next.text } : undefined;
}

/** The player's events, folded into a picture and put into words. */
export class Transcript {
  lines: Line[] = [];
  /** Where in `lines` the present page's own events begin. */
  pageStart = 0;
  /** Of the battle last begun. */
  account?: Account;
  private choiceAt?: number;
  private aimedAt?: string;

  constructor(public picture: Picture = blankPicture()) {}

  add(event: GameEvent): void {
    if (!seenByPlayer(event)) return;
    const sentence = narrate(event, this.picture, this.aimedAt);
    if (event.type === 'attack') this.aimedAt = event.target;
    if (event.type === 'roll' && event.victim) this.aimedAt = event.victim;
    // A choice and its roll come before the page that tells the outcome, and belong to it.
    if (event.type === 'chose') this.choiceAt = this.lines.length;
    if (event.type === 'page' || event.type === 'scene')
      [this.pageStart, this.choiceAt] = [this.choiceAt ?? this.lines.length, undefined];
    this.account?.add(event, this.picture);
    fold(this.picture, event);
    if (event.type === 'field') this.account = this.picture.field && new Account(this.picture.field);
    if (!sentence) return;
    const last = this.lines.length > this.pageStart ? this.lines.at(-1) : undefined;
    // A power and the status of the same name would say one thing twice.
    if (event.type === 'status' && last?.at(-1)?.text.endsWith(`: ${event.status.name}.`)) return;
    const at = (sentence.cells ? last?.findLastIndex(({ cells }) => cells) : undefined) ?? -1;
    const before = last?.at(at);
    const blend = before && blended(before, sentence);
    if (blend) last?.splice(at, 1, blend);
    else if (sentence.joins && last && last[0]?.tone !== 'heading' && last[0]?.tone !== 'speech')
      last.push(sentence);
    else this.lines.push([sentence]);
  }

  /** Forgets the oldest lines, so that a long campaign takes no more memory than a short one. */
  trim(): void {
    const spare = Math.max(0, this.lines.length - LINES_KEPT);
    this.lines.splice(0, spare);
    this.pageStart = Math.max(0, this.pageStart - spare);
    if (this.choiceAt !== undefined) this.choiceAt = Math.max(0, this.choiceAt - spare);
  }
}

/** The transcript as it stood after these events. Only those since the mechs last took the field are read. */
export function transcriptAfter<Entry extends { events: readonly GameEvent[] }>(
  entries: readonly Entry[],
  picture: Picture,
  beforeEach?: (entry: Entry, transcript: Transcript) => void,
): Transcript {
  const from = entries.findLastIndex(({ events }) => events.some(({ type }) => type === 'field'));
  const transcript = new Transcript();
  for (const entry of entries.slice(Math.max(0, from))) {
    beforeEach?.(entry, transcript);
    for (const event of entry.events) transcript.add(event);
  }
  transcript.picture = picture;
  return transcript;
}
