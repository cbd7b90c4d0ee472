import { Refusal } from '../basics/refusal.ts';
import { capital } from '../basics/text.ts';
import { blankPicture, fold } from '../game/picture.ts';
import { listSlots, slotFile } from './folder.ts';
import { type Recorded, readRecording } from './read.ts';

export interface Summary {
  readonly slot: string;
  readonly who: string;
  readonly where: string;
  readonly when: string;
  /** Why the file cannot be read, if it cannot. */
  readonly fault?: string;
}

/** Taken from the events, so that a game played under any rules has one. */
function standing({ setup, log }: Recorded): Pick<Summary, 'who' | 'where'> {
  const picture = blankPicture();
  for (const { entries } of log)
    for (const { events } of entries)
      for (const event of events) if (event.type === 'banner' || event.type === 'crew') fold(picture, event);
  const { phase, title, mission } = picture.banner;
  const [pilot] = picture.crew;
  const progress = mission ? `mission ${mission[0]} of ${mission[1]}` : setup.mode;
  const part = capital(phase === 'ended' ? `finished ${setup.mode}` : progress);
  return {
    who: pilot ? `${pilot.callsign}, level ${pilot.level} ${pilot.frame}` : 'No pilot yet',
    where: phase === 'setup' ? `New ${setup.mode}` : part === title ? part : `${part}: ${title}`,
  };
}

const localTime = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');

/** Every slot, the latest first. */
export const summaries = (): Summary[] =>
  listSlots().map(({ slot, saved }) => {
    const when = localTime(saved);
    try {
      return { slot, when, ...standing(readRecording(slotFile(slot))) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { slot, when, who: 'Cannot be read', where: '', fault: error.message };
    }
  });
