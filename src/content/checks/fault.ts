import { lookUp } from '../../basics/lists.ts';
import type { Content, Shelf } from '../schema/shelves.ts';
import { suggestion } from './suggest.ts';

/** More mistakes than this are not listed. */
export const MOST_FAULTS = 40;

/** A mistake in one piece of content. */
export interface Fault {
  shelf: Shelf;
  id: string;
  path: PropertyKey[];
  message: string;
}

/** Collects the faults of one entry. */
export class Inspector {
  constructor(
    private readonly content: Content,
    private readonly faults: Fault[],
    private readonly shelf: Shelf,
    private readonly id: string,
  ) {}

  fault(path: PropertyKey[], message: string): void {
    this.faults.push({ shelf: this.shelf, id: this.id, path, message });
  }

  /** Whether the id, if there is one, is on that shelf. */
  exists(path: PropertyKey[], shelf: Shelf, id: string | undefined): boolean {
    if (id === undefined || lookUp<unknown>(this.content[shelf], id)) return true;
    const hint = this.faults.length < MOST_FAULTS ? suggestion(id, Object.keys(this.content[shelf])) : '';
    this.fault(path, `there is no "${id}" among the ${shelf}${hint}`);
    return false;
  }

  allExist(path: PropertyKey[], shelf: Shelf, ids: readonly string[]): boolean {
    return ids.map((id, index) => this.exists([...path, index], shelf, id)).every(Boolean);
  }

  speciality(path: PropertyKey[], field: string | undefined, speciality: string | undefined): void {
    const known = lookUp(this.content.fields, field ?? '')?.specialities;
    if (speciality && known && !known.includes(speciality))
      this.fault(path, `${field} has no speciality "${speciality}"; it has: ${known.join(', ') || 'none'}`);
  }
}

export type Inspect = (shelf: Shelf, id: string) => Inspector;
