import type { GameEvent } from '../game/picture.ts';
import { lineText, Transcript } from './transcript.ts';

/** Tells events as running text: pages in full, and the log between them. */
export function prose(events: Iterable<GameEvent>, transcript = new Transcript()): string[] {
  const told: string[] = [];
  const flush = () => told.push(...transcript.lines.splice(0).map(lineText));
  transcript.lines = [];
  for (const event of events) {
    const before = transcript.picture.page;
    transcript.pageStart = 0;
    transcript.add(event);
    const { page } = transcript.picture;
    if (page === before) continue;
    flush();
    const heading = page.title === before.title && event.type === 'page' ? [] : ['', `== ${page.title} ==`];
    told.push(
      ...heading,
      ...page.text.filter((text) => !before.text.includes(text)),
      ...page.notes.map((note) => `* ${note}`),
    );
  }
  flush();
  return told;
}
