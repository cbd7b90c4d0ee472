import { groupBy, unique } from '../../basics/lists.ts';
import { nameFromId } from './ids.ts';

/** What an import could not bring across, gathered into a few lines. */
export class Report {
  private readonly listings: { heading: string; name: string }[] = [];
  private readonly notes: string[] = [];

  /** Names under the same heading share a line. */
  list(heading: string, name: string): void {
    this.listings.push({ heading, name });
  }

  lacks(kind: string, id: string): void {
    this.list(`${kind} with no counterpart`, nameFromId(id));
  }

  note(line: string): void {
    this.notes.push(line);
  }

  lines(): string[] {
    const lists = [...groupBy(this.listings, ({ heading }) => heading)].map(
      ([heading, things]) => `${heading}: ${unique(things.map(({ name }) => name)).join(', ')}.`,
    );
    return [...lists, ...unique(this.notes)];
  }
}
