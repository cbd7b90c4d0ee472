import { clamp } from '../../basics/lists.ts';
import { Camera } from '../battle/camera.ts';
import { Playback } from '../playback.ts';
import { Scroll } from '../story/StoryView.tsx';
import { quiet } from '../theme.ts';
import type { Reel } from './reel.ts';

export const SPEEDS = [
  { name: 'x0.5', rate: 0.5, animation: 'slow' },
  { name: 'x1', rate: 1, animation: 'normal' },
  { name: 'x2.5', rate: 2.5, animation: 'fast' },
  { name: 'x10', rate: 10, animation: 'off' },
] as const;

const BEAT_MS = 450;
const PAGE_MS = 1200;
const LETTER_MS = 40;

/** In the viewer, Space is for pausing. */
class ArrowScroll extends Scroll {
  override window(rows: readonly string[], height: number): string[] {
    const shown = super.window(rows, height);
    return rows.length > height ? shown.with(-1, quiet(this.below ? '▼ more' : '▲ more')) : shown;
  }
}

/** Runs a reel: where it stands, whether it is moving, and how fast. */
export class Projector {
  at = 0;
  playing = false;
  speed: (typeof SPEEDS)[number] = SPEEDS[1];
  scroll = new ArrowScroll();
  readonly camera = new Camera();
  readonly playback: Playback;
  private timer?: NodeJS.Timeout;

  constructor(
    readonly reel: Reel,
    animated: () => boolean,
    private readonly changed: () => void,
  ) {
    this.playback = new Playback(
      reel.transcriptAt(0),
      () => (animated() ? this.speed.animation : 'off'),
      () => this.wind(),
    );
  }

  get last(): number {
    return this.reel.stops.length - 1;
  }

  /** How long what is on screen takes to read, at normal speed. */
  get dwell(): number {
    const { page, question, field } = this.playback.transcript.picture;
    const turned = this.reel.eventsOf(this.at).some(({ type }) => type === 'page' || type === 'scene');
    if (!turned) return question || field?.outcome ? PAGE_MS * 1.5 : BEAT_MS;
    const { top, shown, below } = this.scroll;
    const share = top + below ? shown / (top + shown + below) : 1;
    return PAGE_MS + [...page.text, ...page.notes].join().length * LETTER_MS * share;
  }

  /** Sets the clock for whatever comes next, once the frame has been drawn and the page measured. */
  private wind(): void {
    clearTimeout(this.timer);
    this.changed();
    if (!this.playing || this.playback.busy) return;
    this.timer = setTimeout(() => {
      this.timer = setTimeout(() => this.advance(), this.dwell / this.speed.rate);
    });
  }

  /** Shows the rest of a long page, or else the next stop. False at the end. */
  advance(): boolean {
    const more = this.scroll.below > 0;
    if (!more && this.at < this.last) {
      this.step();
      return true;
    }
    if (more) this.scroll.turn();
    else this.playing = false;
    this.wind();
    return more;
  }

  step(): void {
    this.playback.skip();
    if (this.at >= this.last) return;
    this.scroll = new ArrowScroll();
    this.playback.play(this.reel.eventsOf(++this.at));
  }

  seek(stop: number): void {
    this.playback.skip();
    this.at = clamp(stop, 0, Math.max(0, this.last));
    this.scroll = new ArrowScroll();
    this.playback.transcript = this.reel.transcriptAt(this.at);
    this.wind();
  }

  /** From the end, it starts over. */
  play(): void {
    this.playing = true;
    if (this.at >= this.last) this.seek(0);
    else this.advance();
  }

  pause(): void {
    this.playing = false;
    this.playback.skip();
    this.wind();
  }

  changeSpeed(step: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + step] ?? this.speed;
    this.wind();
  }
}
