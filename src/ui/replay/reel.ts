import { blankPicture, fold, type GameEvent, type Picture, seenByPlayer } from '../../game/picture.ts';
import { isChore } from '../../words/report.ts';
import { Transcript } from '../../words/transcript.ts';

/** What can be jumped by. Every battle also starts a scene and a round. */
export type Landmark = 'round' | 'scene' | 'battle' | 'mission';

/** Somewhere that the viewer can stand: just after a command that gave something to see. */
export interface Stop {
  readonly commands: number;
  /** How many of the player's events lead up to it. */
  readonly events: number;
  readonly starts: readonly Landmark[];
  readonly banner: Picture['banner'];
  readonly title: string;
  /** The pilots who die here. */
  readonly deaths: readonly string[];
}

/** A `field` event replaces the whole field, so the little that it leaves alone is all that a keyframe needs. */
interface Keyframe {
  readonly events: number;
  readonly picture: Picture;
}

const BOOKKEEPING: readonly GameEvent['type'][] = ['banner', 'crew', 'answered', 'turn', 'turn-end', 'gear'];
const FRAMING: readonly GameEvent['type'][] = ['banner', 'crew', 'page', 'scene'];

/** A recording, indexed so that any moment can be shown without going through all that came before. */
export class Reel {
  readonly stops: Stop[] = [];
  private readonly events: GameEvent[] = [];
  private readonly keyframes: Keyframe[] = [{ events: 0, picture: blankPicture() }];

  constructor(entries: readonly { events: readonly GameEvent[] }[]) {
    const picture = blankPicture();
    let shown = picture.page;
    for (const [index, entry] of entries.entries()) {
      const events = entry.events.filter(seenByPlayer);
      const before = picture.page;
      for (const event of events) {
        if (event.type === 'field')
          this.keyframes.push({ events: this.events.length, picture: { ...picture } });
        if (FRAMING.includes(event.type)) fold(picture, event);
        this.events.push(event);
      }
      const { page, banner } = picture;
      const turned = page !== before && (banner.phase === 'battle' || page.text.join() !== shown.text.join());
      const eventful = page === before && events.some(({ type }) => !BOOKKEEPING.includes(type));
      if ((isChore(picture) || !(turned || eventful)) && index < entries.length - 1) continue;
      const opens = turned && banner.phase === 'battle';
      const starts: (Landmark | false)[] = [
        events.some(({ type }) => type === 'round') && 'round',
        (opens || page.title !== shown.title) && 'scene',
        opens && 'battle',
        turned && page.title === 'Briefing' && 'mission',
      ];
      shown = page;
      this.stops.push({
        commands: index + 1,
        events: this.events.length,
        banner,
        title: page.title,
        starts: starts.filter((start) => start !== false),
        deaths: events.flatMap((event) =>
          event.type === 'fate' && event.fate === 'dead' ? event.pilot : [],
        ),
      });
    }
  }

  private eventsTo(stop: number): number {
    return this.stops[stop]?.events ?? 0;
  }

  /** What happens between the stop before and this one. */
  eventsOf(stop: number): GameEvent[] {
    return this.events.slice(this.eventsTo(stop - 1), this.eventsTo(stop));
  }

  transcriptAt(stop: number): Transcript {
    const end = this.eventsTo(stop);
    const keyframe = this.keyframes.findLast(({ events }) => events < end);
    const transcript = new Transcript(keyframe && { ...keyframe.picture });
    for (const event of this.events.slice(keyframe?.events, end)) transcript.add(event);
    return transcript;
  }

  /** The nearest stop, one way or the other, where such a thing starts. */
  landmark(kind: Landmark, from: number, way: 1 | -1): number | undefined {
    for (let stop = from + way; this.stops[stop]; stop += way)
      if (this.stops[stop]?.starts.includes(kind)) return stop;
    return undefined;
  }
}
