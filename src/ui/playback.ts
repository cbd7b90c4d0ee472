import type { Cell } from '../board/cell.ts';
import type { GameEvent } from '../game/picture.ts';
import type { Settings } from '../play/settings.ts';
import type { Transcript } from '../words/transcript.ts';

/** What the map shows for one moment of an animation. */
export type Flourish =
  | { kind: 'step'; unit: string; at: Cell }
  | { kind: 'shot'; unit: string; at: Cell; area?: readonly Cell[]; flown: number }
  | { kind: 'impact'; unit: string; text: string; harm: boolean }
  | { kind: 'dice'; face: number };

interface Frame {
  readonly ms: number;
  readonly flourish?: Flourish;
}

const PACE: Record<Settings['animation'], number> = { slow: 2, normal: 1, fast: 0.4, off: 0 };
const TUMBLE = [7, 16, 3, 12];

/** The frames that lead up to an event, and those that follow it. */
function framesFor(event: GameEvent): [before: Frame[], after: Frame[]] {
  const frames = (ms: number, flourishes: Flourish[]) => flourishes.map((flourish) => ({ ms, flourish }));
  const impact = (unit: string, text: string, harm: boolean) =>
    frames(260, [{ kind: 'impact', unit, text, harm }]);
  switch (event.type) {
    case 'moved':
      return [
        frames(
          35,
          event.path.map((at) => ({ kind: 'step', unit: event.unit, at })),
        ),
        [],
      ];
    case 'attack': {
      const { unit, at, area } = event;
      return [
        [],
        frames(
          55,
          [0.34, 0.67, 1, 1].map((flown) => ({ kind: 'shot', unit, at, area, flown })),
        ),
      ];
    }
    case 'roll':
      if (event.victim) return [[], event.success ? [] : impact(event.victim, '--', false)];
      return [
        frames(
          60,
          TUMBLE.map((face) => ({ kind: 'dice', face })),
        ),
        [],
      ];
    case 'damage':
      return [
        [],
        impact(event.unit, event.amount < 10 ? `-${event.amount}` : String(Math.min(99, event.amount)), true),
      ];
    case 'healed':
      return [[], impact(event.unit, '++', false)];
    case 'turn':
      return [[], [{ ms: 90 }]];
    case 'action':
    case 'state':
      return [[], [{ ms: 140 }]];
    default:
      return [[], []];
  }
}

/** Feeds events into a transcript at a pace that can be watched. */
export class Playback {
  flourish?: Flourish;
  /** Goes up whenever the transcript may have changed. */
  revision = 0;
  private queue: (GameEvent | Frame)[] = [];
  private timer?: NodeJS.Timeout;

  constructor(
    public transcript: Transcript,
    private readonly pace: () => Settings['animation'],
    private readonly changed: () => void,
  ) {}

  get busy() {
    return this.timer !== undefined;
  }

  play(events: readonly GameEvent[]): void {
    for (const event of events) {
      const [before, after] = framesFor(event);
      this.queue.push(...before, event, ...after);
    }
    if (!this.busy) this.advance(PACE[this.pace()]);
  }

  /** Goes straight to the end. */
  skip(): void {
    if (this.busy) this.advance(0);
  }

  private advance(pace: number): void {
    clearTimeout(this.timer);
    [this.timer, this.flourish] = [undefined, undefined];
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      if ('type' in next) this.transcript.add(next);
      else if (
        pace &&
        (this.transcript.picture.banner.phase === 'battle' || next.flourish?.kind === 'dice')
      ) {
        this.flourish = next.flourish;
        this.timer = setTimeout(() => this.advance(pace), next.ms * pace);
        break;
      }
    }
    if (!this.busy) this.transcript.trim();
    this.revision++;
    this.changed();
  }
}
