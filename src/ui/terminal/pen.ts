import type { Span } from './spans.ts';
import { PLAIN } from './styles.ts';

const CSI = '\u001b[';
const NEXT_LINE = '\u001bE';
const INDEX = '\u001bD';
const UNKNOWN = -2;
/** A write this short reaches the terminal whole, so it needs no synchronized update to keep it from tearing. */
const WHOLE = 400;

const counted = (count: number, command: string) =>
  count ? `${CSI}${count > 1 ? count : ''}${command}` : '';
const shorter = (one: string, other: string) => (other.length < one.length ? other : one);
const across = (by: number) => (by > 0 ? counted(by, 'C') : by > -4 ? '\b'.repeat(-by) : counted(-by, 'D'));
const down = (by: number) => (by === 1 ? INDEX : by > 0 ? counted(by, 'B') : counted(-by, 'A'));

/** Knows where the terminal's cursor is and how it will write, and so sends the fewest bytes to change either. */
export class Pen {
  private out = '';
  private style = PLAIN;
  private x = UNKNOWN;
  private y = UNKNOWN;

  private moveTo(x: number, y: number): void {
    let move = `${CSI}${y + 1}${x ? `;${x + 1}` : ''}H`;
    if (y === this.y) move = counted(x + 1, 'G');
    if (y === this.y + 1) move = shorter(move, NEXT_LINE + across(x));
    if (this.x !== UNKNOWN && this.y !== UNKNOWN) move = shorter(move, down(y - this.y) + across(x - this.x));
    this.out += move;
    this.x = x;
    this.y = y;
  }

  /** Erased cells take the pen's background. */
  private readyToErase(): void {
    if (this.style.clear) return;
    this.out += this.style.switchTo(PLAIN);
    this.style = PLAIN;
  }

  clearScreen(): void {
    this.out += `${CSI}m${CSI}2J`;
    this.style = PLAIN;
    this.y = UNKNOWN;
  }

  /** Moves the rows from `top` to `bottom` up, or down if `by` is below 0. The rest stay where they are. */
  scroll(top: number, bottom: number, by: number): void {
    this.readyToErase();
    this.out += `${CSI}${top + 1};${bottom + 1}r${CSI}${top + 1}H${counted(Math.abs(by), by > 0 ? 'M' : 'L')}${CSI}r`;
    this.y = UNKNOWN;
  }

  draw({ x, y, end, style, text, wide }: Span, width: number): void {
    this.moveTo(x, y);
    if (text === undefined) {
      this.readyToErase();
      this.out += end === width ? `${CSI}K` : counted(end - x, 'X');
      return;
    }
    this.out += this.style.switchTo(style) + text;
    this.style = style;
    this.x = end < width && !wide ? end : UNKNOWN;
  }

  /** All that has been drawn since the last time. */
  lift(): string {
    const { out } = this;
    this.out = '';
    // A frame starts from a known place, so that a stray write elsewhere cannot shift it.
    this.y = UNKNOWN;
    return out.length > WHOLE ? `${CSI}?2026h${out}${CSI}?2026l` : out;
  }
}
