import { groupBy, unique } from '../../basics/lists.ts';
import { nameFromId } from './ids.ts';

/** What an import could not bring across, gathered into a few lines. */
export class Report {
  private readonly missing: { kind: string; name: string }[] = [];
  private readonly notes: string[] = [];

  lacks(kind: string, id: string): void {
    this.missing.push({ kind, name: nameFromId(id) });
  }

  note(line: string): void {
    this.notes.push(line);
  }

  lines(): string[] {
    const kinds = [...groupBy(this.missing, ({ kind }) => kind)].map(
      ([kind, things]) =>
        `${kind} with no counterpart: ${unique(things.map(({ name }) => name)).join(', ')}.`,
    );
    return [...kinds, ...unique(this.notes)];
  }
}
