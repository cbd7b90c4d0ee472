import type { Recap } from '../../words/recap.ts';
import { gistOf, type Line, type Transcript } from '../../words/transcript.ts';
import { accent, quiet } from '../theme.ts';
import { logTail, spread } from '../widgets/text.ts';

/** A `roomy` log tells all, until the news overflows it. Then it is told in brief, and past that under a recap. */
export function logRows(
  { picture: { field }, lines, pageStart }: Transcript,
  recap: Recap | undefined,
  width: number,
  height: number,
  roomy: boolean,
): string[] {
  const fits = (told: readonly Line[]) => logTail(told, width, height + 1).length <= height;
  const page = lines.slice(pageStart);
  const news = recap?.newsIn(page) ?? [];
  if (roomy && fits(news)) return logTail(page, width, height);
  const rows = logTail(gistOf(page), width, height);
  if (!recap || !field || height < 3 || fits(gistOf(news))) return rows;
  const changes = `${accent('▲')} ${recap.changes(field).join(', ') || 'No HP has changed'}`;
  return [spread(changes, quiet('L tells all'), width), ...rows.slice(1)];
}
